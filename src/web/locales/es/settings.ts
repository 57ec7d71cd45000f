import type * as en from "../en/settings.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const options: Translated<typeof en.options> = {
  game: "Juego",
  gameLanguage: "Palabras en",
  countdown: "Tiempo límite",
  minutes: (count) => counted(count, "minuto", "minutos"),
  none: "Ninguno",
  length: "Letras por palabra",
  boards: "Tableros a la vez",
  houseRules: "Reglas de la casa",
  hardMode: "Modo difícil",
  hardModeNote: "Cada intento debe usar las letras ya descubiertas.",
  showMissed: "Mostrar palabras falladas",
  showHints: "Mostrar pistas",
  anyGuess: "Aceptar cualquier combinación de letras",
  solving: "Resolver la frase",
  solvingNote: "En vez de girar, di la frase completa. Si fallas, pierdes una vida.",
  nextRun:
    "Cada serie mantiene las reglas con las que empezó. Los cambios valen desde la siguiente.",
  finishRun: "Terminar esta serie",
  categories: "Categorías",
  allCategories: "Todas",
  nextPhrase: "Si ya giraste, tu elección vale desde la próxima frase.",
  app: "Aspecto y sonido",
  interfaceLanguage: "Menús en",
  theme: "Tema",
  themes: { auto: "Auto", light: "Claro", dark: "Oscuro" },
  highContrast: "Alto contraste",
  sound: "Sonido y vibración",
  easy: "Palabras fáciles",
  easyNote: "Palabras que se conocen a los ocho años.",
  skip: "Permitir pasar una palabra",
  skipNote: "Pasar cuenta como un fallo.",
};

export const help: Translated<typeof en.help> = {
  wheel: [
    "Descubre la frase antes de perder tus cinco vidas.",
    "Gira con un toque o con la barra espaciadora y elige una letra. Ganas lo que marcó la ruleta por cada vez que aparezca.",
    "Si la letra no está, pierdes una vida.",
    "«Turno extra» te da una vida, «Sin turno» te quita una y «Quiebra» te deja sin puntos.",
  ],
  doedle: [
    "Adivina la palabra oculta en cinco intentos: escribe una palabra y presiona Enter.",
    "Cada palabra que aciertas vale un punto, y siguen saliendo más hasta que se acaba el tiempo.",
    "Solo ves una palabra si la aciertas.",
  ],
  match: [
    "Todos buscan las mismas palabras, con diez filas para cada una. Cada acierto vale un punto.",
    "Palabra a palabra: la ronda termina cuando aciertan tres personas, o menos en una sala pequeña. Sprint: avanzas a tu ritmo.",
    "Gana quien acierta más palabras. Los empates se deciden a muerte súbita: quien acierta antes queda por delante.",
  ],
  example: { answer: "TIGRE", guess: "TORRE" },
  marks: {
    correct: "Está en su lugar.",
    present: "Está, pero en otro lugar.",
    absent: "No está en la palabra.",
  },
  repeats:
    "Una letra solo se marca tantas veces como aparece en la palabra. TIGRE tiene una R, así que TORRE queda así:",
  houseRules: "Las reglas de la casa están en los ajustes.",
  wheelRoom: [
    "Descubre frase tras frase. Gira y elige una letra: ganas lo que marcó la ruleta por cada vez que aparezca. Resolver la frase da 1000 puntos más.",
    "Por turnos: pierdes el turno si fallas una letra o la solución, o si sale «Sin turno» o «Quiebra». «Turno extra» te da un comodín que lo salva una vez.",
    "A la vez: todos tienen la misma frase y los mismos giros, y cada cual, sus cinco vidas.",
    "Gana quien suma más puntos. Si hay empate, van saliendo letras y quien resuelve antes queda por delante.",
  ],
};
