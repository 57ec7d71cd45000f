import type * as en from "../en/homework.ts";
import { counted, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const teacher: Translated<typeof en.teacher> = {
  title: "Tareas",
  assignTitle: "Nueva tarea",
  intro:
    "Elige las palabras, envía un enlace y mira en qué falló la clase. Nadie necesita una cuenta.",
  assignPack: "De un paquete",
  assignBuiltIn: "Con palabras del juego",
  name: "Título",
  due: "Fecha de entrega",
  wordsOf: (count, all) =>
    count === all
      ? `${counted(all, "palabra, con", "palabras, cada una con")} su pista si la tiene.`
      : `${count} de ${counted(all, "entrada", "entradas")} ${plural(count, "sirve", "sirven")} para este juego.`,
  noClue: (words) => `Se juegan sin pista: ${words}`,
  noClueSpoken: (words) =>
    `Las palabras sin pista se dicen en voz alta o, en un dispositivo sin voz, se muestran y se tapan. Añade una frase a las que suenen igual. Sin pista: ${words}`,
  leftOut: (game, entries) => `Estas no sirven para ${game}, así que se quedan fuera: ${entries}`,
  onlyAGame: (game) =>
    `${game} guía hasta cada palabra y no pide tildes ni artículos. Para evaluar la ortografía, elige Dictado.`,
  needsPack: (game) => `${game} no trae palabras. Elige un paquete y pulsa «Asignar» en él.`,
  choosePack: "Elegir un paquete",
  forOnePupil: (name) => `Solo para ${name}, en esta tarea`,
  ownDue: "Su fecha de entrega",
  overTime: "Todas sus notas",
  wordsAreFixed:
    "Un cambio posterior en el paquete no afecta a la tarea. Puedes corregir o descartar una palabra en su informe.",
  forAnyone: "Sin clase, puede hacerla cualquiera que tenga el enlace, con cualquier nombre.",
  forClasses: "Aparece en la página de inicio de cada estudiante y va al cuaderno de notas.",
  classesNote: "Para el mismo grupo todo el curso, con tarjetas y cuaderno de notas:",
  onTheirHomePage: (name) =>
    `Está en la página de inicio de cada estudiante de ${name}, así que no hace falta enlace. Nadie más puede entrar.`,
  lessonOn: (date) => `Lección del ${date}`,
  setAsHomework: "Poner sus palabras de tarea",
  deleteLessonNote:
    "Se quitará la lección del cuaderno de notas, con todas sus respuestas. No se puede deshacer.",
  excuse: "Marcar como ausente",
  excuseNote: (name) =>
    `Se eliminarán las respuestas dadas como ${name} en esta lección, y no tendrá nota en ella.`,
  dueStays: (date) => `La fecha de entrega sigue siendo el ${date}.`,
  mend: (word) => `Corregir o descartar ${word}`,
  word: "Palabra",
  clue: "Pista",
  correctNote:
    "Las respuestas dadas aquí se vuelven a evaluar, así que una con la grafía anterior puede perder su punto. El paquete y las mismas palabras puestas a otra clase no cambian.",
  correct: "Guardar la corrección",
  drop: "Descartar la palabra",
  dropNote: (word) =>
    `${word} ya no se preguntará ni contará en ninguna nota. No se puede deshacer.`,
  dropNow: "Sí, descartar",
  tidy: "Unir o quitar",
  tidyNote:
    "Marca dos entradas de una misma persona para unirlas, o las que quieras para quitarlas.",
  merge: "Unir",
  mergeNote: (names) =>
    `${names} pasarán a ser una sola persona, en ambos dispositivos. En cada palabra cuenta la primera respuesta. No se puede deshacer.`,
  mergeNow: "Sí, unir",
  removeSeveralNote: (names) => `Se eliminará del informe a ${names}, con todas sus jugadas.`,
  create: "Crear tarea",
  forPupils: "Para tus estudiantes",
  code: "Código de la tarea",
  link: "Enlace a la tarea",
  done: (count, all) => `${count} de ${all} ${plural(count, "terminó", "terminaron")}`,
  closed: "Cerrada",
  closedNote:
    "Hasta que la cierres, se aceptan entregas después de la fecha y se marcan como tardías.",
  copy: "Copiar para otra clase",
  delete: "Eliminar",
  deleteNote: "Se eliminará la tarea con todos sus nombres y jugadas. No se puede deshacer.",
  deleteNow: "Sí, eliminar",
  reset: "Reiniciar",
  resetNote: (name) =>
    `Se eliminará todo lo que ha jugado ${name} en esta tarea, y empezará de cero.`,
  resetNow: "Sí, reiniciar",
  remove: "Quitar",
  removeNote: (name) => `${name} saldrá del informe y se eliminará todo lo que ha jugado.`,
  pastDue: (date) => `El ${date} ya pasó, así que las entregas posteriores se marcan como tardías.`,
};

export const pupil: Translated<typeof en.pupil> = {
  unavailable: "No hay tarea que mostrar",
  due: (date) => `Para el ${date}`,
  scanCard: "Esto es para una clase. Escanea tu tarjeta o escribe su código.",
  otherName: (name) => `Ese nombre no se puede usar aquí, así que eres ${name}.`,
  tellTeacher:
    "Dile a tu profe que eres tú. Si empezaste en otro dispositivo, puede juntarlo todo.",
  begun: "Tareas que has empezado",
  teacherSees: "Tu profe verá tus resultados.",
  next: "Siguiente",
  offline: "Sin conexión. Tu jugada está guardada y se enviará.",
  notYou: (name) => `¿No eres ${name}?`,
  right: (count, all) => `${count} de ${all} bien a la primera`,
  foundInTheEnd: (count, all) => `Al final acertaste ${count} de ${all}.`,
  handedIn: "Tu profe ya tiene tu resultado.",
  handedInLate: "Tu profe ya tiene tu resultado, marcado como entrega tardía.",
  wasClosed: "Esta tarea está cerrada.",
  timed: (minutes) =>
    `Tienes ${counted(minutes, "minuto", "minutos")} para todas las palabras desde que toques Empezar.`,
};

export const report: Translated<typeof en.report> = {
  title: "Informe",
  none: "No hay informe que mostrar",
  words: "Palabras, de más a menos difícil",
  noWords: "Cada palabra aparece aquí cuando termina.",
  missedBy: (count, all) => `la ${plural(count, "falló", "fallaron")} ${count} de ${all}`,
  foundBy: (count) => `${count} la ${plural(count, "acertó", "acertaron")} después`,
  countsFirstTries: {
    rows: "Una palabra cuenta como fallada si no se acertó en la primera fila.",
    mistakes:
      "Una frase cuenta como fallada salvo que se resuelva sin errar ninguna letra ni ningún intento.",
    tries: "Una palabra cuenta como fallada si la primera respuesta no fue correcta.",
  },
  wrongAnswers: (list) => `Fallos en el primer intento: ${list}`,
  slips: { accent: "tilde", article: "artículo", case: "mayúsculas" },
  hiddenWord: (number) => `Palabra ${number}`,
  youPlayed:
    "Tú también jugaste, así que las palabras que no acertaste están ocultas. Podrás mostrarlas cuando termine la partida.",
  playMissed: "Jugar las más falladas",
  assignMissed: "Ponerlas de tarea",
  mostMissedOf: (name) => `Más falladas: ${name}`,
  pupils: "Estudiantes",
  pupil: "Estudiante",
  state: "Estado",
  states: { "not-begun": "sin empezar", begun: "en curso", done: "entregada", absent: "ausente" },
  late: "con retraso",
  adapted: "con otra forma de preguntar",
  notBegunCount: (count) => `Sin empezar: ${count}`,
  nobodyYet: "Tus estudiantes aparecerán aquí cuando empiecen.",
  noBoards: "Aún no se ha jugado ninguna palabra.",
  firstTry: "Aciertos a la primera",
  inTheEnd: "Aciertos al final",
  columns: { right: "Aciertos", outOf: "De", perCent: "Porcentaje", finishedAt: "Terminó el" },
  cells: { right: "acertada a la primera", missed: "sin acertar" },
  foundLater: "acertada al final",
  missed: "fallada",
  notReached: "sin jugar",
  foundWith: {
    rows: (count) => `acertada en ${counted(count, "fila", "filas")}`,
    mistakes: (count) => `acertada con ${counted(count, "error", "errores")}`,
    tries: (count) => `acertada en el intento ${count}`,
  },
  print: "Imprimir",
};

export const practice: Translated<typeof en.practice> = {
  title: "Práctica",
  game: "Practicar con",
  misses: "Practicar mis fallos",
  missesOf: (name) => `Fallos: ${name}`,
  left: (count) => `${plural(count, "Falta", "Faltan")} ${count}`,
  doneForToday: "Es todo por hoy",
  known: (count, all) => `Ya sabes ${count} de ${all}`,
  comesBack: (date) => `La próxima palabra vuelve el ${date}.`,
  more: (count) => `Aprender ${counted(count, "palabra nueva", "palabras nuevas")}`,
};

export const privacy: Translated<typeof en.privacy> = {
  title: "Privacidad",
  heading: "Qué sabe este servidor",
  what: "Qué se guarda",
  stored:
    "De las tareas y las salas: las palabras, el nombre que da cada persona y cada jugada con su hora.",
  person:
    "De ti, en cuanto juegas o creas algo: tu nombre, paquetes de palabras, partidas, práctica y ajustes y, de cada uno de tus dispositivos, el tipo de navegador y los días en que se conectó.",
  notStored:
    "No hay cuentas, direcciones de correo ni terceros, y no se guardan las direcciones de red. Una sola cookie permite a este servidor reconocer tu dispositivo, y no se usa para nada más.",
  ownReaders:
    "Tus paquetes, tus partidas y tu práctica solo se muestran en tus propios dispositivos.",
  personKept: (days) =>
    `Tu perfil y todos tus datos se eliminan ${counted(days, "día", "días")} después de tu última visita.`,
  ownRemoval:
    "En «Perfil» puedes guardar tus datos solo en tu dispositivo, cerrar la sesión de un dispositivo o eliminar todos tus datos.",
  noServer:
    "Esta copia funciona sin servidor. Todo lo que juegas o creas se queda en tu navegador.",
  who: "Quién lo ve",
  readers:
    "Los resultados de una tarea los ve quien la puso, y cada estudiante ve los suyos. Los nombres y los puntos de una sala los ve cualquiera que tenga su código. Quien administra el servidor puede leer su base de datos.",
  howLong: "Durante cuánto tiempo",
  kept: (homework, rooms) =>
    `Una tarea se elimina ${counted(homework, "día", "días")} después de su fecha de entrega o de su última jugada, lo que ocurra más tarde. Una sala se elimina ${counted(rooms, "día", "días")} después de la última vez que estuvo abierta.`,
  leagues:
    "Una liga guarda el nombre de cada miembro y los intentos de sus retos diarios, que solo ven sus miembros. Si sales, se eliminan tus resultados. Una liga se elimina cuando lo decide quien la dirige, o un año después de su último uso.",
  rated:
    "Las partidas puntuadas guardan tu nombre, tu rating y tu historial contra cada rival mientras se conserve tu perfil. Tus rivales y cualquiera con el enlace de una arena ven tu nombre, y la clasificación solo lo muestra si tú lo eliges. Una arena se elimina cuando lo decide quien la creó, o un año después de su última edición.",
  classStored:
    "Una clase guarda los nombres de sus docentes y estudiantes, la tarjeta de cada estudiante, las ayudas que recibe y las respuestas de sus tareas y lecciones. De un archivo con la lista de la clase, solo los nombres salen del dispositivo de su docente.",
  classReaders:
    "Sus docentes ven todo eso, pero nada más de lo que juega cada estudiante. Cada estudiante ve su propio trabajo y, en una lección, los nombres y los puntos de quienes están en ella. Nadie más ve ningún nombre, salvo durante los diez minutos en que quien da la lección abre la puerta.",
  classKept: (days) =>
    `Una clase se elimina ${counted(days, "día", "días")} después de su último uso, o cuando lo decide su titular. Al quitar a alguien, su nombre y su trabajo se eliminan al instante, y sus jugadas en una lección abierta, cuando esta termina.`,
  operator: "Quién administra este servidor",
  unjoined:
    "Lo que se queda sin participantes ni partidas se elimina antes: una sala, una tarea o una arena tras una semana, una liga tras un mes y una clase tras cuatro meses.",
  howToRemove: "Cómo eliminarlo",
  removal:
    "Si se trata de una tarea que entregaste, pídeselo a tu profe. Al quitar a alguien de una tarea, sus jugadas se eliminan al instante, y al eliminar la tarea desaparece todo, también los nombres. Las copias de seguridad dependen de quien administra el servidor.",
};
