import type * as en from "../en/me.ts";
import { isolate } from "../format.ts";
import type { Translated } from "../translated.ts";

export const me: Translated<typeof en.me> = {
  title: "Perfil",
  joined: "Se añadió este dispositivo.",
  signedOut: "Cerraste la sesión y no queda nada tuyo en este dispositivo.",
  deleted: "Se eliminó todo, del servidor y de este dispositivo.",
  state: {
    saving: "Consultando al servidor…",
    saved: "Tus partidas, paquetes y ajustes también están guardados en este servidor.",
    nothingYet:
      "En cuanto juegues o crees algo, este servidor te lo guardará. No necesitas una cuenta.",
    waiting:
      "No se puede llegar al servidor. Tus cambios se guardan aquí y se enviarán en cuanto sea posible.",
    deviceOnly: "Tus partidas, paquetes y ajustes solo están en este dispositivo.",
  },
  devices: {
    title: "Tus dispositivos",
    intro: "Ten los mismos paquetes, partidas, tareas y ligas en tu teléfono o en otro equipo.",
    unknown: "Un navegador",
    thisOne: "Este dispositivo",
    seen: (date) => `Último uso: ${date}`,
    since: (moment) => `Añadido el ${moment}`,
    add: "Añadir dispositivo",
    haveCode:
      "¿Ya usas Doedle en otro dispositivo? Pide allí un código y escríbelo en el campo de la página de inicio.",
    how: (address) =>
      `En el otro dispositivo, abre ${address} y escribe esto en «¿Tienes un código?», o escanea el código QR.`,
    codeNote:
      "Sirve una sola vez y caduca en diez minutos. Quien lo use entrará como si fueras tú, así que no se lo muestres a nadie.",
    runOut: "Ese código caducó.",
    newCode: "Crear otro código",
    added: (device) => `Dispositivo añadido: ${device}.`,
    done: "Listo",
    signOut: "Cerrar sesión",
    onlyCopy:
      "No guardas ninguna copia en el servidor, así que exporta antes las partidas y los paquetes desde ese dispositivo.",
    endsRecovery:
      "Puede que ese dispositivo conozca tu código de recuperación, así que el código también dejará de servir. Crea otro después.",
    signOutNote: (device) =>
      `${device} ya no podrá actuar en tu nombre. Tus datos se borrarán de ese dispositivo la próxima vez que abra Doedle, incluidos los que aún no haya enviado.`,
  },
  recovery: {
    title: "Código de recuperación",
    intro:
      "Te permite volver a entrar si pierdes todos tus dispositivos o si cambia la dirección de este servidor.",
    offer:
      "Ahora otras personas cuentan contigo aquí. Con un código de recuperación podrás volver a entrar aunque pierdas este dispositivo.",
    has: "Tienes un código de recuperación. Si lo perdiste o alguien más lo vio, reemplázalo.",
    make: "Crear el código",
    later: "Ahora no",
    replace: "Reemplazar el código",
    replaceNote: "Recibirás un nuevo código de recuperación y el anterior dejará de servir.",
    replaceNow: "Sí, reemplazar",
    sheetTitle: (name) =>
      name
        ? `Código de recuperación de Doedle para ${isolate(name)}`
        : "Código de recuperación de Doedle",
    how: (address) =>
      `Abre ${address} en cualquier dispositivo y escribe este código en «¿Tienes un código?».`,
    secret: "Quien lo tenga puede actuar en tu nombre, así que guárdalo en un lugar seguro.",
    shownOnce: "Imprímelo o guárdalo ahora. No se puede volver a mostrar.",
    print: "Imprimir",
    save: "Guardar",
  },
  people: {
    title: "Quién usa este dispositivo",
    intro:
      "Pueden compartirlo varias personas, cada una con sus partidas, su práctica y sus tareas.",
    add: "Añadir a alguien",
    addNote:
      "Esa persona empieza sin nada tuyo. Cualquiera que use este dispositivo puede cambiar de una persona a otra.",
    theirName: "Su nombre",
    nameTaken: "Aquí ya hay alguien con ese nombre. Añade una letra del apellido.",
    addNow: "Añadir",
    signOut: "Cerrar sesión aquí",
    signOutNote:
      "Todos tus datos se borrarán de este dispositivo. Seguirán en el servidor, y podrás recuperarlos con un código de otro dispositivo o con tu código de recuperación.",
    signOutLast:
      "Este es tu único dispositivo y no tienes código de recuperación, así que nunca podrías volver a tus datos. Crea antes un código de recuperación, a menos que quieras dejarlos para siempre.",
    signOutLoses:
      "Todos tus datos se borrarán de este dispositivo, y el servidor no los tiene todos. Expórtalos antes si quieres conservarlos.",
    signOutNow: "Sí, cerrar sesión",
  },
  joining: {
    cannot: "Ese código no funcionó",
    unnamed: "alguien sin nombre",
    title: (name) => `Este código es de ${name}`,
    intro:
      "Sigue solo si eres tú. Este dispositivo tendrá los mismos paquetes, partidas, tareas y ligas que estos:",
    keepsNoData:
      "Sigue solo si eres tú. No guardas partidas ni paquetes en el servidor, así que este dispositivo solo compartirá tareas, ligas y salas con estos:",
    alreadyHere: "Esa persona ya está en este dispositivo. Usa el código en tu otro dispositivo.",
    join: "Soy yo",
    shared: "Soy yo, en un equipo compartido",
    sharedNote: "Cada página mostrará tu nombre, para que te acuerdes de cerrar sesión.",
    usedBy: (name) => `Ahora mismo, quien usa este dispositivo es ${name}.`,
    hasData: "Este dispositivo ya tiene sus propios datos.",
    merge: "Soy yo: unir los datos",
    mergeNote: (name) =>
      `Lo que hay aquí pasará a ${name}, igual que cualquier otro dispositivo que lo comparta. No se puede deshacer.`,
    apart: "Soy yo: no unirlos",
    apartNote: (name) =>
      `Para un dispositivo compartido. Se añade a ${name} como otra persona, y lo que hay aquí se queda como está.`,
    working: "Cargando tus datos…",
  },
  privacy: {
    title: "Privacidad",
    page: "Qué sabe este servidor",
    deviceOnlyNote: "Las salas, las tareas y las ligas siguen necesitando el servidor.",
    deviceOnlyWarning:
      "El servidor eliminará su copia de tus partidas, paquetes, práctica y ajustes. Cada uno de tus dispositivos conservará lo que tiene, y ya no se sincronizarán. Si un navegador borra su almacenamiento, esos datos se pierden.",
    deviceOnlyNow: "Sí, eliminar la copia",
    delete: "Eliminar todos mis datos",
    deleteNote:
      "Tus partidas, ratings, paquetes, práctica, ajustes y nombre se eliminarán del servidor y de todos tus dispositivos. No se puede deshacer, así que exporta lo que quieras conservar.",
    homeworkGoes: (titles) =>
      `Se eliminarán las tareas que pusiste, con los resultados de tus estudiantes: ${titles}.`,
    classesGo: (names) => `Se eliminarán estas clases, con todas sus notas: ${names}.`,
    classesStay: (names) => `Estas clases seguirán con sus demás docentes: ${names}.`,
    leaguesGo: (titles) => `Se eliminarán las ligas en las que solo estás tú: ${titles}.`,
    leaguesPass: (titles) =>
      `Las ligas que diriges pasarán a su miembro más antiguo, sin tus resultados: ${titles}.`,
    leaguesLeft: (titles) =>
      `Saldrás de estas ligas y se eliminarán tus resultados en ellas: ${titles}.`,
    whatStays:
      "Las tareas que entregaste las conserva quien las puso, y tu nombre y tus jugadas en una sala se quedan hasta que la sala se elimine.",
    sharedStays:
      "Si otra persona u otro dispositivo también tiene algo gracias a uno de tus antiguos enlaces con clave, lo conserva.",
    deleteNow: "Sí, eliminar todo",
  },
};
