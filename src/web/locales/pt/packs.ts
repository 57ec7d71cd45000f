import { MAX_HINT_LENGTH, MAX_ROOM_ENTRIES } from "../../../core/words/pack.ts";
import { MAX_CATEGORY_LENGTH, MAX_FILE_BYTES, MEGABYTE } from "../../../packs/limits.ts";
import type * as en from "../en/packs.ts";
import { counted, formatNumber, isolate } from "../format.ts";
import type { Translated } from "../translated.ts";

export const packs: Translated<typeof en.packs> = {
  emblem: "LETRA",
  welcome: "Jogue com as suas palavras",
  welcomeAdvice:
    "Traga uma lista e aprenda no Ditado, ou jogue na Roleta, no Doedle ou com a turma toda.",
  newPack: "Novo pacote",
  chooseFile: "Escolha ou arraste um arquivo",
  fileKinds: `Word, Excel, CSV, texto, Quizlet, Anki, Kahoot, Moodle ou JSON, até ${MAX_FILE_BYTES / MEGABYTE}\u00A0MB`,
  paste: "Ou cole as suas palavras",
  example:
    "tigre - um grande felino com listras\nlontra - nada de costas\nurso polar - vive no gelo",
  nothingPasted: "Primeiro cole ou escreva algumas palavras, ou escolha um arquivo.",
  preview: "Visualizar",
  name: "Nome do pacote",
  back: "Voltar aos pacotes",
  entries: (count) => counted(count, "item", "itens"),
  words: (count) => counted(count, "palavra", "palavras"),
  room: "Sala",
  nothing: "nada para jogar",
  tooMany: "excesso de palavras",
  suiting:
    "Doedle e Roleta precisam de itens curtos, em um alfabeto para o qual tenham teclas. O Ditado aceita todos.",
  roomLimit: (count) =>
    `Uma sala aceita até ${formatNumber(MAX_ROOM_ENTRIES)} palavras, e este pacote tem ${formatNumber(count)}. Crie um pacote menor.`,
  notSaved:
    "Este navegador não guardou o pacote. O que você vê só dura até fechar a página, por isso exporte-o agora.",
  edit: "Editar",
  share: "Enviar",
  export: "Exportar",
  delete: "Apagar",
  deleted: (name) => `Você apagou “${isolate(name)}”.`,
  undo: "Desfazer",
  undone: "Desfeito.",
  shareTitle: "Enviar por link",
  link: "Link do pacote",
  linkNote:
    "O link contém o pacote inteiro. Quem o tiver pode ler as palavras e guardar uma cópia.",
  localLink:
    "Este link só abre neste computador, porque o endereço é local. Para outras pessoas, exporte um arquivo.",
  linkTooLong: "Este pacote é grande demais para um link. Envie-o como arquivo.",
  download: (format) => `Baixar ${format}`,
  jsonNote: "O pacote inteiro, com nome e idioma, para levar para outro navegador.",
  zipNote: "O pacote inteiro, compactado por ser muito grande. Importe-o sem descompactar.",
  csvNote:
    "Palavras, categorias, dicas e o idioma, para o Excel ou um programa semelhante. Só o JSON guarda também as respostas que você corrigiu.",
  beyondLimit: `Este arquivo tem mais de ${MAX_FILE_BYTES / MEGABYTE}\u00A0MB, por isso só pode ser importado por partes.`,
  play: "Jogar",
  wholePack: "O pacote inteiro",
  assign: "Criar tarefa",
  practise: "Praticar",
  print: "Imprimir",
};

export const print: Translated<typeof en.print> = {
  kind: "Imprimir como",
  kinds: { list: "Lista", test: "Teste com gabarito", sheet: "Só o teste" },
  inOrder: "Na ordem da lista",
  dictated: "Omitir as dicas",
  dictatedNote: "Você dita cada palavra do gabarito.",
  tooLong: (most) =>
    `É possível imprimir até ${formatNumber(most)} itens de uma vez. Escolha uma categoria no cartão do pacote.`,
  test: "Teste",
  name: "Nome",
  date: "Data",
  listen: "Ouça",
  key: (name) => `Gabarito: ${isolate(name)}`,
  readOut: "Dite cada palavra marcada com um ponto.",
};

export const edit: Translated<typeof en.edit> = {
  title: "Editar pacote",
  rename: "Renomear",
  addTitle: "Adicionar um item",
  add: "Adicionar",
  added: (word) => `Item adicionado: ${word}.`,
  notAdded: (word) => `O item “${isolate(word)}” não foi adicionado.`,
  changeTitle: "Alterar o item",
  change: (word) => `Alterar ${word}`,
  remove: (word) => `Apagar ${word}`,
  save: "Guardar",
  saved: "Alterado.",
  discarded: (word) => `As suas alterações em “${word}” foram descartadas.`,
  empty: "Este pacote está vazio",
  emptyAdvice: "Adicione um item para jogar.",
  missing: "Este pacote não está aqui",
  missingAdvice: "Foi apagado ou está guardado em outro navegador.",
  deletedElsewhere: "Foi apagado em outra aba. Você pode recuperá-lo, com o que escreveu.",
  restore: "Recuperar",
  changedElsewhere: (now) =>
    `Outra aba mudou isto para “${isolate(now)}”. Guarde de novo para substituir.`,
  problems: {
    "long-hint": `Encurte a dica para ${MAX_HINT_LENGTH} caracteres.`,
    "long-category": `Encurte a categoria para ${MAX_CATEGORY_LENGTH} caracteres.`,
    full: "Este pacote está cheio. Apague um item ou crie outro pacote.",
    gone: "O pacote já não está guardado neste navegador.",
  },
  mask: "Ocultar a palavra na dica",
  notMasked: "Os jogadores veem a dica como você a escreveu.",
  swapped: "As palavras e as dicas trocaram de lugar.",
  swappedWithout:
    "As palavras e as dicas trocaram de lugar. As respostas que você definiu serão perdidas, a menos que desfaça a troca.",
  languageChanged: "O idioma foi alterado.",
  commasChanged: "Agora as vírgulas são lidas da mesma forma em todos os itens.",
  alsoIn: "Também na categoria",
  wouldLose: (count, entry) =>
    `Nada foi alterado: você perderia ${counted(count, "item,", "itens, como")} “${isolate(entry)}”.`,
};

export const packFailure: Translated<typeof en.packFailure> = {
  failures: {
    empty: "Não contém palavras. Escolha outro arquivo ou cole as suas palavras.",
    unreadable: "O arquivo foi alterado ou movido, ou é uma pasta. Escolha-o de novo.",
    "damaged-workbook":
      "Este documento, arquivo Excel ou zip está danificado ou incompleto. Guarde-o de novo.",
    "damaged-json": "Este JSON está cortado ou tem vírgulas, aspas ou comentários a mais.",
    "not-a-pack":
      "Este JSON não tem uma lista de itens. Exporte o pacote de novo ou cole as palavras.",
    "newer-version": "Este pacote vem de um Doedle mais recente. Atualize ou peça-o em CSV.",
    "too-large": "Tem mais de # MB. Divida a lista em vários pacotes.",
    "unpacks-too-large":
      "Descompactado, tem mais de # MB. Divida-o ou guarde-o como CSV ou texto simples.",
    "too-many-entries": "Tem mais de # itens. Divida a lista em vários pacotes.",
    "too-many-columns": "Tem mais de # colunas. Coloque um item em cada linha.",
    "damaged-link": "Este link está cortado ou danificado. Copie-o inteiro ou peça um arquivo.",
    "link-too-long": "Este link tem mais de # caracteres. Peça um arquivo.",
  },
  foreign: {
    xls: "É um arquivo do Office antigo ou protegido por senha. Guarde-o como .xlsx ou CSV, sem senha.",
    numbers: "É um arquivo do Numbers ou do Pages. Exporte-o como .xlsx ou CSV.",
    document:
      "Não é possível ler este tipo de documento. Guarde-o como .docx, ou copie as palavras e cole-as aqui.",
    apkg: "É um pacote do Anki. No Anki, exporte-o como notas em texto simples.",
    pdf: "É um PDF. Copie as palavras e cole-as aqui.",
    image: "É uma imagem. Escreva as palavras aqui.",
    markup: "É uma página web ou um arquivo XML. Copie as palavras e cole-as aqui.",
    archive: "É um arquivo compactado. Descompacte-o primeiro.",
    binary: "Não é um arquivo de texto. Guarde a lista como .xlsx ou CSV.",
  },
  reasons: {
    duplicate: "Repetido: o pacote já tem esta palavra com esta dica.",
    "no-key": "O teclado deste idioma não tem tecla para #.",
    "nothing-to-guess": "Nada para adivinhar: não tem letras.",
    "too-long": "Longo demais: um item pode ter 60 caracteres, ou 200 se tiver dica.",
    garbled: "As letras foram danificadas por uma codificação errada.",
    title: "Um título ou uma nota.",
    header: "Nomes das colunas.",
    "other-sheet": "Outra folha, que não foi lida.",
    shortened: "Está no pacote, mas a dica ou a categoria era longa demais e perdeu o final.",
  },
};

export const preview: Translated<typeof en.preview> = {
  shared: "Um pacote recebido",
  refused: "Não foi possível ler",
  defaultName: "As minhas palavras",
  save: "Guardar pacote",
  added: (name) => `${name} já está entre os seus pacotes.`,
  nothingPlayable: "Ainda não há nada para jogar. Tente outra coluna ou outro idioma.",
  howRead: "Como foi lido",
  formats: {
    text: "Texto",
    anki: "Cartões do Anki",
    workbook: "Excel",
    json: "JSON",
    document: "Documento do Word",
    glossary: "Glossário do Moodle",
  },
  sheet: "Folha",
  allSheets: "Todas as semelhantes",
  separator: "Separador",
  separators: {
    ",": "Vírgula",
    ";": "Ponto e vírgula",
    "\t": "Tabulação",
    "|": "Barra vertical",
    ":": "Dois-pontos",
    " ": "Espaço",
    gap: "Espaço largo",
    pair: "Palavra - dica",
    bracket: "Palavra (dica)",
    none: "Nenhum",
  },
  header: "A primeira linha é o cabeçalho",
  columns: "Colunas",
  column: (number) => `Coluna ${number}`,
  roles: { text: "Palavra ou frase", category: "Categoria", hint: "Dica", ignore: "Sem uso" },
  entries: "Itens",
  search: "Procurar",
  show: "Mostrar",
  filters: { all: "Todos", unsuited: "Não para todos os jogos", masked: "Com ___" },
  noMatch: "Nenhum item encontrado. Mude a pesquisa ou mostre todos.",
  skipped: "Linhas ignoradas",
  skippedRows: (count) =>
    count ? counted(count, "linha ignorada", "linhas ignoradas") : "nada ignorado",
  line: (line) => `Linha ${formatNumber(line)}`,
  page: "Página",
  previous: "Página anterior",
  next: "Página seguinte",
  shapes: { rows: "Uma linha", cells: "Cada célula", alternate: "Duas linhas", cards: "Um cartão" },
  shape: "Um item é",
  language: "Idioma das palavras",
  otherSeparator: "Ou escreva um separador",
  skipLines: "Linhas a ignorar no início",
  encoding: "Codificação",
  swap: "Inverter palavras e dicas",
  whichSide: "Que lado os jogadores escrevem?",
  whichLanguage: "Em que idioma?",
  whereCut: "Onde se divide cada linha?",
  cuts: {
    none: "Não se divide",
    alternate: "A dica está na linha seguinte",
    rows: "Uma linha é um item",
    cells: "Cada célula é um item",
    eachAfter: (separator) => `${separator}: cada parte é um item`,
  },
  noHint: (words) => `Sem dica, talvez por engano: ${words}`,
  notFor: (games) => `Não serve para ${games}`,
  noHintLeft: "A dica revela a palavra, por isso os jogadores não a veem.",
  unused: (columns) => `Sem uso: ${columns}. Mude isso em Colunas.`,
  masked: (count) =>
    `${counted(count, "dica contém", "dicas contêm")} a própria palavra, que fica oculta no jogo. Você pode mudar isso no item.`,
  playersSee: (hint) => `Os jogadores veem: ${isolate(hint)}`,
};

export const answers: Translated<typeof en.answers> = {
  typed: "Os jogadores escrevem:",
  or: "ou",
  withNote: (note) => `Nota: ${isolate(note)}`,
  mainIsSet:
    "Doedle e Roleta pedem a primeira resposta. No Ditado e ao resolver na Roleta, vale qualquer uma.",
  article: "Artigo",
  main: "Resposta principal",
  other: "Também vale",
  note: "Nota, que ninguém escreve",
  readAgain: "Reler a partir da palavra",
  whatCommas: (count, entry) =>
    `O que significam as vírgulas em “${isolate(entry)}”${count > 1 ? ` e em mais ${counted(count - 1, "item", "itens")}` : ""}?`,
  commasOf: (entry) => `Vírgulas em ${entry}`,
  commas: { either: "Todas valem", first: "Só a primeira", whole: "Uma frase" },
  commasDiffer: "Se você não escolher aqui, cada item mantém a interpretação que a lista mostra.",
};
