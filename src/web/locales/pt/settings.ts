import type * as en from "../en/settings.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const options: Translated<typeof en.options> = {
  game: "Jogo",
  gameLanguage: "Palavras em",
  countdown: "Limite de tempo",
  minutes: (count) => counted(count, "minuto", "minutos"),
  none: "Nenhum",
  length: "Letras por palavra",
  boards: "Tabuleiros de uma vez",
  houseRules: "Regras da casa",
  hardMode: "Modo difícil",
  hardModeNote: "Cada palpite deve usar as letras já descobertas.",
  showMissed: "Mostrar palavras perdidas",
  showHints: "Mostrar dicas",
  anyGuess: "Aceitar quaisquer letras como palpite",
  solving: "Resolver a frase",
  solvingNote: "Em vez de girar, diga a frase inteira. Errar custa uma vida.",
  nextRun: "Cada série mantém as regras com que começou. As mudanças valem a partir da próxima.",
  finishRun: "Terminar esta série",
  categories: "Categorias",
  allCategories: "Todas",
  nextPhrase: "Se você já girou, a escolha vale a partir da próxima frase.",
  app: "Aparência e som",
  interfaceLanguage: "Menus em",
  theme: "Tema",
  themes: { auto: "Auto", light: "Claro", dark: "Escuro" },
  highContrast: "Alto contraste",
  sound: "Som e vibração",
  easy: "Palavras fáceis",
  easyNote: "Palavras que uma criança de oito anos conhece.",
  skip: "Permitir passar uma palavra",
  skipNote: "Passar conta como erro.",
};

export const help: Translated<typeof en.help> = {
  wheel: [
    "Descubra a frase antes de perder as suas cinco vidas.",
    "Gire com um toque ou com a barra de espaço e escolha uma letra. Cada vez que ela aparece, você ganha o valor da roleta.",
    "Uma letra que não está na frase custa uma vida.",
    "“Vez extra” dá uma vida, “Perde a vez” tira uma e “Falência” tira os seus pontos.",
  ],
  doedle: [
    "Adivinhe a palavra oculta em cinco palpites: escreva uma palavra e pressione Enter.",
    "Cada palavra certa vale um ponto, e vêm outras até o tempo acabar.",
    "Você só vê a palavra se acertar.",
  ],
  match: [
    "Todos procuram as mesmas palavras, com dez linhas para cada uma. Cada acerto vale um ponto.",
    "Palavra a palavra: a rodada termina quando três pessoas acertam, ou menos em uma sala pequena. Sprint: você avança no seu ritmo.",
    "Vence quem acerta mais palavras. Os empates vão para a morte súbita: quem acerta primeiro fica à frente.",
  ],
  example: { answer: "TIGRE", guess: "TORRE" },
  marks: {
    correct: "No lugar certo.",
    present: "Na palavra, mas em outro lugar.",
    absent: "Não está na palavra.",
  },
  repeats:
    "Uma letra só é marcada tantas vezes quantas aparece na palavra. TIGRE tem um R, por isso TORRE fica assim:",
  houseRules: "As regras da casa estão nas opções.",
  wheelRoom: [
    "Descubra frase após frase. Gire e escolha uma letra: cada vez que ela aparece, você ganha o valor da roleta. Resolver a frase vale mais 1.000.",
    "Por turnos: a vez passa se você errar a letra ou a solução, ou se sair “Perde a vez” ou “Falência”. “Vez extra” dá uma ficha, que evita isso uma vez.",
    "Simultâneo: todos têm a mesma frase e os mesmos giros, e cada um tem cinco vidas.",
    "Vence quem faz mais pontos. No empate, as letras surgem uma a uma, e quem resolve primeiro fica à frente.",
  ],
};
