import { MAX_HINT_LENGTH, MAX_ROOM_ENTRIES } from "../../../core/words/pack.ts";
import { MAX_CATEGORY_LENGTH, MAX_FILE_BYTES, MEGABYTE } from "../../../packs/limits.ts";
import type * as en from "../en/packs.ts";
import { counted, formatNumber, isolate, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const packs: Translated<typeof en.packs> = {
  emblem: "LETRA",
  welcome: "Juega con tus palabras",
  welcomeAdvice:
    "Trae una lista y apréndela en Dictado, o juégala en Ruleta, en Doedle o con toda la clase.",
  newPack: "Nuevo paquete",
  chooseFile: "Elige o arrastra un archivo",
  fileKinds: `Word, Excel, CSV, texto, Quizlet, Anki, Kahoot, Moodle o JSON, hasta ${MAX_FILE_BYTES / MEGABYTE}\u00A0MB`,
  paste: "O pega tus palabras",
  example: "tigre - gran felino con rayas\nnutria - nada boca arriba\noso polar - vive en el hielo",
  nothingPasted: "Primero pega o escribe algunas palabras, o elige un archivo.",
  preview: "Vista previa",
  name: "Nombre del paquete",
  back: "Volver a tus paquetes",
  entries: (count) => counted(count, "entrada", "entradas"),
  words: (count) => counted(count, "palabra", "palabras"),
  room: "Sala",
  nothing: "nada para jugar",
  tooMany: "demasiadas palabras",
  suiting:
    "Doedle y Ruleta necesitan entradas cortas, en un alfabeto para el que tengan teclas. Dictado admite cualquiera.",
  roomLimit: (count) =>
    `Una sala admite hasta ${formatNumber(MAX_ROOM_ENTRIES)} palabras, y este paquete tiene ${formatNumber(count)}. Crea uno más pequeño.`,
  notSaved:
    "Este navegador no guardó el paquete. Lo que ves se perderá al cerrar la página, así que expórtalo ahora.",
  edit: "Editar",
  share: "Compartir",
  export: "Exportar",
  delete: "Eliminar",
  deleted: (name) => `Se eliminó «${isolate(name)}».`,
  undo: "Deshacer",
  undone: "Cambio deshecho.",
  shareTitle: "Compartir con un enlace",
  link: "Enlace al paquete",
  linkNote:
    "El enlace contiene todo el paquete. Quien lo tenga puede leer las palabras y guardar una copia.",
  localLink:
    "Este enlace solo se abre en este dispositivo, porque la dirección es local. Para otras personas, exporta un archivo.",
  linkTooLong: "Este paquete es demasiado grande para un enlace. Envíalo como archivo.",
  download: (format) => `Descargar ${format}`,
  jsonNote: "Todo el paquete, con su nombre y su idioma, para llevarlo a otro navegador.",
  zipNote: "Todo el paquete, comprimido por su tamaño. Impórtalo sin descomprimirlo.",
  csvNote:
    "Palabras, categorías, pistas y el idioma, para una hoja de cálculo. Solo JSON conserva también las respuestas que corregiste.",
  beyondLimit: `Este archivo supera los ${MAX_FILE_BYTES / MEGABYTE}\u00A0MB, así que solo se podrá importar por partes.`,
  play: "Jugar",
  wholePack: "Todo el paquete",
  assign: "Asignar",
  practise: "Practicar",
  print: "Imprimir",
};

export const print: Translated<typeof en.print> = {
  kind: "Imprimir como",
  kinds: { list: "Lista", test: "Prueba con soluciones", sheet: "Solo la prueba" },
  inOrder: "En el orden de la lista",
  dictated: "Omitir las pistas",
  dictatedNote: "Tú dictas cada palabra de la hoja de soluciones.",
  tooLong: (most) =>
    `Se pueden imprimir hasta ${formatNumber(most)} entradas a la vez. Elige una categoría en la tarjeta del paquete.`,
  test: "Prueba",
  name: "Nombre",
  date: "Fecha",
  listen: "Escucha",
  key: (name) => `Soluciones: ${isolate(name)}`,
  readOut: "Dicta cada palabra marcada con un punto.",
};

export const edit: Translated<typeof en.edit> = {
  title: "Editar paquete",
  rename: "Renombrar",
  addTitle: "Añadir una entrada",
  add: "Añadir",
  added: (word) => `Se añadió ${word}.`,
  notAdded: (word) => `No se añadió «${isolate(word)}».`,
  changeTitle: "Cambiar la entrada",
  change: (word) => `Cambiar ${word}`,
  remove: (word) => `Eliminar ${word}`,
  save: "Guardar",
  saved: "Cambio guardado.",
  discarded: (word) => `Se descartaron tus cambios en «${word}».`,
  empty: "Este paquete está vacío",
  emptyAdvice: "Añade una entrada para jugar.",
  missing: "Este paquete no está aquí",
  missingAdvice: "Se eliminó o está guardado en otro navegador.",
  deletedElsewhere: "Se eliminó en otra pestaña. Puedes recuperarlo, con lo que escribiste.",
  restore: "Recuperarlo",
  changedElsewhere: (now) =>
    `En otra pestaña se cambió a «${isolate(now)}». Guarda otra vez para reemplazarlo.`,
  problems: {
    "long-hint": `Acorta la pista a ${MAX_HINT_LENGTH} caracteres.`,
    "long-category": `Acorta la categoría a ${MAX_CATEGORY_LENGTH} caracteres.`,
    full: "Este paquete está lleno. Elimina una entrada o crea otro paquete.",
    gone: "El paquete ya no está guardado en este navegador.",
  },
  mask: "Ocultar la palabra en su pista",
  notMasked: "La pista se verá tal como la escribiste.",
  swapped: "Se intercambiaron las palabras y las pistas.",
  swappedWithout:
    "Se intercambiaron las palabras y las pistas. Las respuestas que habías definido se pierden, a menos que lo deshagas.",
  languageChanged: "Se cambió el idioma.",
  commasChanged: "Ahora las comas se interpretan igual en todas las entradas.",
  alsoIn: "También en la categoría",
  wouldLose: (count, entry) =>
    `No se cambió nada: se ${plural(count, "perdería", "perderían")} ${counted(count, "entrada,", "entradas, como")} «${isolate(entry)}».`,
};

export const packFailure: Translated<typeof en.packFailure> = {
  failures: {
    empty: "No contiene palabras. Elige otro archivo o pega tus palabras.",
    unreadable: "El archivo cambió, se movió o es una carpeta. Elígelo otra vez.",
    "damaged-workbook":
      "Este documento, libro o archivo zip está dañado o incompleto. Guárdalo otra vez.",
    "damaged-json": "Este JSON está cortado, o le sobra una coma, una comilla o un comentario.",
    "not-a-pack":
      "Este JSON no tiene una lista de entradas. Exporta el paquete otra vez o pega sus palabras.",
    "newer-version": "Este paquete viene de un Doedle más reciente. Actualiza o pídelo en CSV.",
    "too-large": "Supera los # MB. Divide la lista en varios paquetes.",
    "unpacks-too-large":
      "Descomprimido, supera los # MB. Divídelo, o guárdalo como CSV o texto plano.",
    "too-many-entries": "Tiene más de # entradas. Divide la lista en varios paquetes.",
    "too-many-columns": "Tiene más de # columnas. Pon una entrada en cada fila.",
    "damaged-link": "Este enlace está cortado o dañado. Cópialo entero o pide un archivo.",
    "link-too-long": "Este enlace tiene más de # caracteres. Pide un archivo.",
  },
  foreign: {
    xls: "Es un archivo de Office antiguo o protegido con contraseña. Guárdalo como .xlsx o CSV, sin contraseña.",
    numbers: "Es un archivo de Numbers o Pages. Expórtalo como .xlsx o CSV.",
    document:
      "Este tipo de documento no se puede leer. Guárdalo como .docx, o copia sus palabras y pégalas.",
    apkg: "Es un paquete de Anki. En Anki, expórtalo como «Notas en texto plano».",
    pdf: "Es un PDF. Copia sus palabras y pégalas.",
    image: "Es una imagen. Escribe sus palabras.",
    markup: "Es una página web o un archivo XML. Copia sus palabras y pégalas.",
    archive: "Es un archivo comprimido. Descomprímelo primero.",
    binary: "No es un archivo de texto. Guarda la lista como .xlsx o CSV.",
  },
  reasons: {
    duplicate: "Repetida: el paquete ya tiene esta palabra con esta pista.",
    "no-key": "El teclado de este idioma no tiene tecla para #.",
    "nothing-to-guess": "Nada que adivinar: no tiene letras.",
    "too-long": "Demasiado larga: una entrada puede tener 60 caracteres, o 200 si lleva pista.",
    garbled: "Sus letras se dañaron por una codificación incorrecta.",
    title: "Un título o una nota.",
    header: "Nombres de columnas.",
    "other-sheet": "Otra hoja, que no se leyó.",
    shortened: "Está en el paquete, pero su pista o su categoría era demasiado larga y se recortó.",
  },
};

export const preview: Translated<typeof en.preview> = {
  shared: "Un paquete compartido",
  refused: "No se pudo leer",
  defaultName: "Mis palabras",
  save: "Guardar paquete",
  added: (name) => `${name} ya está entre tus paquetes.`,
  nothingPlayable: "Aún no hay nada para jugar. Prueba con otra columna u otro idioma.",
  howRead: "Cómo se leyó",
  formats: {
    text: "Texto",
    anki: "Tarjetas de Anki",
    workbook: "Libro de Excel",
    json: "JSON",
    document: "Documento de Word",
    glossary: "Glosario de Moodle",
  },
  sheet: "Hoja",
  allSheets: "Todas las similares",
  separator: "Separador",
  separators: {
    ",": "Coma",
    ";": "Punto y coma",
    "\t": "Tabulación",
    "|": "Barra vertical",
    ":": "Dos puntos",
    " ": "Espacio",
    gap: "Espacio amplio",
    pair: "Palabra - pista",
    bracket: "Palabra (pista)",
    none: "Ninguno",
  },
  header: "La primera fila es el encabezado",
  columns: "Columnas",
  column: (number) => `Columna ${number}`,
  roles: { text: "Palabra o frase", category: "Categoría", hint: "Pista", ignore: "Sin usar" },
  entries: "Entradas",
  search: "Buscar",
  show: "Mostrar",
  filters: { all: "Todas", unsuited: "No para todos los juegos", masked: "Con ___" },
  noMatch: "Ninguna entrada coincide. Cambia la búsqueda o muéstralas todas.",
  skipped: "Filas omitidas",
  skippedRows: (count) =>
    count ? counted(count, "fila omitida", "filas omitidas") : "no se omitió nada",
  line: (line) => `Línea ${formatNumber(line)}`,
  page: "Página",
  previous: "Página anterior",
  next: "Página siguiente",
  shapes: { rows: "Una fila", cells: "Cada celda", alternate: "Dos líneas", cards: "Una tarjeta" },
  shape: "Una entrada es",
  language: "Idioma de las palabras",
  otherSeparator: "O escribe un separador",
  skipLines: "Líneas que omitir al inicio",
  encoding: "Codificación",
  swap: "Invertir palabras y pistas",
  whichSide: "¿Qué lado se escribe al jugar?",
  whichLanguage: "¿En qué idioma?",
  whereCut: "¿Dónde se divide cada línea?",
  cuts: {
    none: "No se divide",
    alternate: "La pista está en la línea siguiente",
    rows: "Una fila es una entrada",
    cells: "Cada celda es una entrada",
    eachAfter: (separator) => `${separator}: cada parte es una entrada`,
  },
  noHint: (words) => `Sin pista, quizá por descuido: ${words}`,
  notFor: (games) => `No sirve para ${games}`,
  noHintLeft: "La pista revela la palabra, así que no se verá al jugar.",
  unused: (columns) => `Sin usar: ${columns}. Puedes cambiarlo en Columnas.`,
  masked: (count) =>
    `${counted(count, "pista contiene", "pistas contienen")} su palabra, que se oculta al jugar. Puedes cambiarlo en la entrada.`,
  playersSee: (hint) => `Al jugar se ve: ${isolate(hint)}`,
};

export const answers: Translated<typeof en.answers> = {
  typed: "Al jugar se escribe:",
  or: "o",
  withNote: (note) => `Nota: ${isolate(note)}`,
  mainIsSet:
    "Doedle y Ruleta piden la primera respuesta. En Dictado y al resolver en Ruleta vale cualquiera.",
  article: "Artículo",
  main: "Respuesta principal",
  other: "También vale",
  note: "Nota, que nadie escribe",
  readAgain: "Volver a leer de la palabra",
  whatCommas: (count, entry) =>
    `¿Qué significan las comas en «${isolate(entry)}»${count > 1 ? ` y en ${counted(count - 1, "entrada", "entradas")} más` : ""}?`,
  commasOf: (entry) => `Comas en ${entry}`,
  commas: { either: "Todas valen", first: "Solo la 1.ª", whole: "Una frase" },
  commasDiffer: "Si no eliges aquí, cada entrada conserva la interpretación que muestra la lista.",
};
