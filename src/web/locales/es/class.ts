import type * as en from "../en/class.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const classes: Translated<typeof en.classes> = {
  unavailable: "No hay clase que mostrar",
  newClass: "Nueva clase",
  intro:
    "Escribe los nombres una sola vez. Cada estudiante recibe una tarjeta, y todo lo que pongas a la clase va a un mismo cuaderno de notas.",
  name: "Nombre de la clase",
  create: "Crear clase",
  onlyNames: "Solo se guardan los nombres, y nadie de fuera de la clase los ve.",
  haveCard: "¿Eres estudiante?",
  pupilCount: (count) => counted(count, "estudiante", "estudiantes"),
  workCount: (count) => counted(count, "actividad", "actividades"),
  closed: "cerrada",
  lessonIsOpen: "hay una lección abierta",
  setFor: (count) =>
    `La tarea está puesta para ${counted(count, "clase", "clases")}. Aparece en la página de inicio de cada estudiante y en cada cuaderno de notas.`,
  closedNote: "Esta clase está cerrada. Conserva su cuaderno de notas y no admite más actividades.",
  parts: { markbook: "Notas", pupils: "Estudiantes", cards: "Tarjetas", manage: "Gestionar" },
  firstStep:
    "Ahora imprime las tarjetas y repártelas. Con la suya, cada estudiante entra desde cualquier dispositivo.",
  setHomework: "Poner tarea",
  openLesson: "Abrir una lección",
  backToLesson: "Volver a la lección",
  whichWords: "¿Qué palabras?",
  noPacks:
    "Aún no tienes ningún paquete de palabras. Crea uno con tu lista o usa las palabras del juego.",
  newPack: "Crear un paquete",
};

export const list: Translated<typeof en.list> = {
  pupils: "Estudiantes",
  example: "Un nombre por línea, o separados por comas",
  file: "O tómalos de un archivo, como el que exporta tu centro",
  emptyFile: "Ese archivo no tiene nombres.",
  copyInstead:
    "No se puede leer un PDF, una imagen, una página web ni este tipo de documento. Copia los nombres y pégalos, o exporta la lista como CSV o .xlsx.",
  parting: "Empieza otro nombre",
  partings: {
    lines: "en cada línea",
    signs: "tras cada coma o celda",
    spaces: "tras cada espacio",
  },
  read: (count) => `${counted(count, "nombre leído", "nombres leídos")}.`,
  fromColumns: (columns) => `Se han tomado de ${columns}, y no se guarda nada más.`,
  twice: (names) =>
    `Hay nombres repetidos: ${names}. Cada uno recibe una tarjeta. Si son personas distintas, añade una inicial para distinguirlas.`,
  tooLong: (names) => `Demasiado largo para un solo nombre: ${names}`,
};

export const pass: Translated<typeof en.pass> = {
  cannot: "Ese código no funciona",
  hello: (name) => `¡Hola, ${name}!`,
  namesake: (name) => `${name} ya usa este dispositivo. ¿Eres tú?`,
  teachersDevice:
    "Este dispositivo lo usa tu profe, y cualquiera puede ver desde aquí sus clases e informes. Hay que usar otro dispositivo o cerrar antes su sesión en «Perfil».",
  same: "Sí, soy yo",
  other: "No, es otra persona",
  invited: (name) => `Dar clase a ${name}`,
  invitedNote: "Verás a sus estudiantes, sus tarjetas y sus notas, y podrás ponerles actividades.",
  teachesAlready: "Ya eres docente de esta clase. Envía este enlace a tu colega.",
  ownName: "Tu nombre, como lo verán tus colegas",
  accept: "Unirme como docente",
};

export const own: Translated<typeof en.own> = {
  hello: (name) => `¡Hola, ${name}!`,
  joinLesson: "Entrar en la lección",
  shutOut: "Tu tarjeta ya no sirve aquí. Usa la nueva o habla con tu profe.",
  nothingDue: "No tienes tareas.",
  due: (date) => `Para el ${date}`,
  dueToday: "Para hoy",
  wasDue: (date) => `Era para el ${date}`,
  done: "Hecha",
  closed: "Cerrada",
  lessonOn: (date) => `Lección del ${date}`,
  allWork: (name) => `Todo mi trabajo en ${name}`,
  notYou: (name) => `¿No eres ${name}? Toca tu nombre o usa tu tarjeta.`,
  nextScans: (name) => `¿No eres ${name}? Escanea tu tarjeta o escribe su código abajo.`,
};

export const cards: Translated<typeof en.cards> = {
  title: "Tarjetas",
  note: "Se imprimen ocho por página. Quien tenga una tarjeta puede trabajar con ese nombre, así que, si se pierde una, reemplázala en «Estudiantes». En una tableta compartida, basta un toque para entrar como cualquiera que la haya usado.",
  which: "Mostrar",
  all: "Todas",
  unused: "Sin usar",
  howTo: (address) => `Escanea esto, o entra en ${address} y escribe:`,
};

export const register: Translated<typeof en.register> = {
  add: "Añadir estudiantes",
  addNow: "Añadir a la clase",
  all: "Marcar todo",
  none: "Desmarcar todo",
  tick: "Marca a quienes quieras cambiar de clase, quitar o dar una tarjeta nueva.",
  edit: (name) => `Editar a ${name}`,
  cardUnused: "tarjeta sin usar",
  isHelped: "recibe ayuda",
  hasMoved: "cambió de clase",
  help: (name) => `Para ${name}, en todas las tareas`,
  moreTime: "Más tiempo",
  moreTimeNote: (days) =>
    `${counted(days, "día", "días")} más antes de que la entrega sea tardía, y un 50\u00A0% más de tiempo si hay cuenta atrás.`,
  replace: "Reemplazar tarjeta",
  replaceNote: (names) =>
    `Para ${names}: la tarjeta anterior dejará de servir, igual que cada dispositivo que la haya usado. Su trabajo se conserva.`,
  replaceNow: "Sí, reemplazar",
  replaced: (names) => `Tarjeta nueva para ${names}. Imprímela en «Tarjetas».`,
  move: "Cambiar de clase",
  moveNote: (names) =>
    `Para ${names}: la tarjeta sigue sirviendo, y las notas que ya hay se quedan en este cuaderno. ¿A qué clase?`,
  noOtherClass: "No tienes otra clase abierta. Crea una antes.",
  moved: (names) => `Cambio de clase: ${names}`,
  removeNote: (names) =>
    `Se eliminará de la clase a ${names}, con todas sus respuestas y notas. No se puede deshacer.`,
  removed: (names) => `Se quitó a ${names}`,
};

export const manage: Translated<typeof en.manage> = {
  teachers: "Docentes",
  you: "tú",
  owner: "titular de la clase",
  addTeacher: "Añadir docente",
  addNote:
    "Quien se una podrá hacer lo mismo que tú, salvo añadir docentes o eliminar la clase. Después podrás cedérsela.",
  inviteLink: "Enlace para tu colega",
  inviteNote: (days) =>
    `Envíaselo solo a tu colega. Sirve una sola vez y caduca en ${counted(days, "día", "días")}.`,
  newInvite: "Reemplazar el enlace",
  handOver: "Ceder la clase",
  handOverNote: (name) =>
    `${name} será titular de la clase. Tú seguirás como docente hasta que salgas.`,
  handOverNow: "Sí, ceder",
  removeNote: (name) =>
    `${name} dejará de ver la clase. Si tiene una copia de las tarjetas, reemplázalas en «Estudiantes».`,
  yearsEnd: "Al final del curso",
  close: "Cerrar la clase",
  closeNote: (days) =>
    `Ya no se ponen ni se entregan actividades, y el cuaderno de notas se conserva. Puedes volver a abrirla. Una clase se elimina ${counted(days, "día", "días")} después de su último uso.`,
  delete: "Eliminar la clase",
  deleteNote: "Se eliminará la clase con todos sus nombres, tareas y notas. No se puede deshacer.",
  leave: "Salir de la clase",
  leaveNote: "Dejarás de ver esta clase. Todo lo que has puesto se queda en ella.",
  leaveNow: "Sí, salir",
};

export const markbook: Translated<typeof en.markbook> = {
  title: "Cuaderno de notas",
  empty: "Las notas aparecerán aquí cuando pongas una tarea o des una lección.",
  key: "La nota es el número de aciertos a la primera. La media es de las actividades terminadas. La tendencia indica cuánto mejoran o empeoran las últimas notas respecto a las anteriores.",
  recordKey:
    "La nota es el porcentaje de palabras acertadas a la primera, y la línea muestra las notas en orden. La tendencia indica cuánto mejoran o empeoran las últimas respecto a las anteriores.",
  current: "Tareas en curso",
  lesson: (name) => `Lección: ${name}`,
  average: "Media",
  trend: "Tendencia",
  late: "Tardías",
  missing: "Sin entregar",
  work: "Actividad",
  mark: "Nota",
  classAverage: "Media de la clase",
  states: {
    due: "sin empezar",
    begun: "en curso",
    unfinished: "sin terminar",
    missing: "sin entregar",
    partial: "solo una parte",
    absent: "ausente",
  },
  behind: "Se quedan atrás",
  nobodyBehind: "Nadie por ahora.",
  worries: {
    missing: "le faltan varias tareas recientes",
    below: "sus últimas notas están muy por debajo de las de la clase",
    falling: "sus notas bajan respecto a las de la clase",
  },
  hardWords: "Palabras que la clase sigue fallando",
  hardTimes: (count) => `en ${counted(count, "actividad", "actividades")}`,
  setAgain: "Volver a ponerlas",
  isSetAgain: "puesta de nuevo",
  areSetAgain: "Todas están puestas de nuevo.",
  againTitle: "Palabras para repasar",
  toPractise: "Palabras para practicar",
};
