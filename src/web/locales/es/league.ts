import type * as en from "../en/league.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const league: Translated<typeof en.league> = {
  newLeague: "Crear una liga",
  intro:
    "Juega los retos diarios contra amigos, familiares o colegas. Basta con unirse una vez, y los resultados llegan solos.",
  leagueName: "Nombre de la liga",
  name: "Nombre",
  puzzles: "Retos que cuentan",
  choosePuzzle: "Elige al menos un reto.",
  create: "Crear liga",
  join: "Unirme",
  joinNote:
    "A partir de ahora, los miembros verán tu resultado cuando termines uno de estos retos.",
  alreadyMember:
    "¿Ya eres miembro en otro dispositivo? Entonces toca allí «Añadir dispositivo», en «Perfil».",
  members: (count) => counted(count, "miembro", "miembros"),
  unavailable: "No hay liga que mostrar",
  placeToday: (place, of) => `Puesto ${place} de ${of} hoy`,
  placeThen: (place, of) => `Puesto ${place} de ${of} ese día`,
  waits:
    "Tu resultado se enviará en cuanto esta app alcance el servidor. Cuenta si ocurre en siete días.",
  today: "Hoy",
  dayBefore: "Día anterior",
  dayAfter: "Día siguiente",
  nobodyYet: "Aún no hay resultados.",
  average: (points) => `Promedio de puntos: ${points}.`,
  averageGuesses: (guesses) => `Promedio de intentos al acertar: ${guesses}.`,
  yetToPlay: (names) => `Aún sin jugar: ${names}`,
  didNotPlay: (names) => `Sin jugar: ${names}`,
  showLetters: "Mostrar las letras y, con ellas, la respuesta",
  lettersLater: "Verás las letras cuando lo resuelvas o cuando el día termine en todo el mundo.",
  place: "Puesto",
  averageColumn: "Prom.",
  days: "Días",
  race: (date) => `La carrera desde el ${date}`,
  howPoints: "Cómo se puntúa",
  pointRules: [
    "Doedle: acertar en la última fila da 2 puntos, y cada fila que sobre, 1 más. Con varios tableros cuenta la última palabra. Fallar da 1.",
    "Ruleta: ganar da 1 punto más las vidas que queden, hasta un máximo de 6. Perder da 1.",
    "Cada mes es una temporada. Tus tres peores días no cuentan, así que un día libre no te saca de la carrera. Si hay empate, gana quien jugó más días y, después, quien usó menos intentos.",
  ],
  winners: "Ganadores anteriores",
  invite: "Invitar",
  link: "Enlace de invitación",
  newInvite: "Crear otra invitación",
  newInviteNote:
    "El enlace y el código anteriores ya no dejarán entrar a nadie. Los miembros siguen igual.",
  runBy: (name) => `${name} dirige esta liga.`,
  yourPlace: "Tu participación",
  otherDevice: "Usar en otro dispositivo",
  manage: "Gestionar",
  member: "Miembro",
  rename: "Renombrar",
  passRole: "Ceder la liga",
  passRoleNote: (name) => `${name} dirigirá la liga y tú serás un miembro más.`,
  remove: "Quitar",
  removeNote: (name) =>
    `${name} saldrá de la liga y sus resultados se borrarán. La liga tendrá un nuevo enlace de invitación, para que el antiguo no le deje volver.`,
  leave: "Salir de la liga",
  leaveNote: "Tus resultados se eliminarán de la liga. Tus partidas seguirán en tus estadísticas.",
  founderStays: "Para salir, primero cede la liga en Gestionar.",
  delete: "Eliminar la liga",
  deleteNote:
    "Se eliminará la liga con todos sus resultados, para todo el mundo. No se puede deshacer.",
  provisional: "por ahora: aún pueden llegar resultados",
};
