import type * as en from "../en/me.ts";
import { isolate } from "../format.ts";
import type { Translated } from "../translated.ts";

export const me: Translated<typeof en.me> = {
  title: "Perfil",
  joined: "Este dispositivo foi adicionado.",
  signedOut: "Você saiu, e não ficou nada seu neste dispositivo.",
  deleted: "Tudo foi apagado, do servidor e deste dispositivo.",
  state: {
    saving: "Consultando o servidor…",
    saved: "Os seus jogos, pacotes e opções também estão guardados neste servidor.",
    nothingYet:
      "Assim que você jogar ou criar algo, este servidor guarda isso para você. Não é preciso ter conta.",
    waiting:
      "O servidor não responde. As suas alterações ficam guardadas aqui e serão enviadas assim que possível.",
    deviceOnly: "Os seus jogos, pacotes e opções ficam só neste dispositivo.",
  },
  devices: {
    title: "Os seus dispositivos",
    intro:
      "Tenha os mesmos pacotes, jogos, tarefas e ligas no seu telefone ou em outro computador.",
    unknown: "Um navegador",
    thisOne: "Este dispositivo",
    seen: (date) => `Último uso em ${date}`,
    since: (moment) => `Adicionado em ${moment}`,
    add: "Adicionar dispositivo",
    haveCode:
      "Já usa o Doedle em outro dispositivo? Peça lá um código e escreva-o no campo da página inicial.",
    how: (address) =>
      `No outro dispositivo, abra ${address} e escreva isto em “Tem um código?”, ou leia o código QR.`,
    codeNote:
      "Vale uma só vez, por dez minutos. Quem o usar entra como se fosse você, por isso não o mostre a ninguém.",
    runOut: "Esse código expirou.",
    newCode: "Criar outro código",
    added: (device) => `Dispositivo adicionado: ${device}.`,
    done: "Pronto",
    signOut: "Desconectar",
    onlyCopy:
      "Você não guarda cópia no servidor, por isso exporte antes os jogos e pacotes naquele dispositivo.",
    endsRecovery:
      "Ele pode conhecer o seu código de recuperação, que por isso também deixa de valer. Crie outro depois.",
    signOutNote: (device) =>
      `${device} não poderá mais agir em seu nome. Os seus dados serão removidos desse dispositivo na próxima vez que ele abrir o Doedle, inclusive os que ainda não enviou.`,
  },
  recovery: {
    title: "Código de recuperação",
    intro:
      "Com ele, você volta a entrar se perder todos os seus dispositivos ou se o endereço deste servidor mudar.",
    offer:
      "Agora outras pessoas contam com você aqui. Com um código de recuperação, você volta a entrar mesmo que perca este dispositivo.",
    has: "Você tem um código de recuperação. Se o perdeu ou se outra pessoa o viu, substitua-o.",
    make: "Criar o código",
    later: "Agora não",
    replace: "Substituir o código",
    replaceNote: "Você recebe um novo código de recuperação, e o antigo deixa de valer.",
    replaceNow: "Sim, substituir",
    sheetTitle: (name) =>
      name
        ? `Código de recuperação do Doedle para ${isolate(name)}`
        : "Código de recuperação do Doedle",
    how: (address) =>
      `Abra ${address} em qualquer dispositivo e escreva este código em “Tem um código?”.`,
    secret: "Quem o tiver pode agir em seu nome, por isso guarde-o em um lugar seguro.",
    shownOnce: "Imprima ou guarde o código agora. Não é possível mostrá-lo de novo.",
    print: "Imprimir",
    save: "Guardar",
  },
  people: {
    title: "Quem usa este dispositivo",
    intro:
      "Várias pessoas podem usá-lo, cada uma com os seus jogos, a sua prática e as suas tarefas.",
    add: "Adicionar alguém",
    addNote:
      "Essa pessoa começa sem nada seu. Quem usar este dispositivo pode trocar de uma pessoa para outra.",
    theirName: "Nome da pessoa",
    nameTaken: "Já há alguém aqui com esse nome. Acrescente uma letra do sobrenome.",
    addNow: "Adicionar",
    signOut: "Sair deste dispositivo",
    signOutNote:
      "Todos os seus dados são removidos deste dispositivo. Eles continuam no servidor e voltam com um código de outro dispositivo ou com o seu código de recuperação.",
    signOutLast:
      "Este é o seu único dispositivo e você não tem código de recuperação, por isso nunca mais teria acesso aos seus dados. Crie antes um código de recuperação, a menos que queira deixá-los para sempre.",
    signOutLoses:
      "Todos os seus dados são removidos deste dispositivo, e nem todos estão no servidor. Exporte-os antes se quiser mantê-los.",
    signOutNow: "Sim, desconectar",
  },
  joining: {
    cannot: "Esse código não funcionou",
    unnamed: "alguém sem nome",
    title: (name) => `Este código é de ${name}`,
    intro:
      "Só continue se for você. Este dispositivo terá os mesmos pacotes, jogos, tarefas e ligas que estes:",
    keepsNoData:
      "Só continue se for você. Você não guarda jogos nem pacotes no servidor, por isso este dispositivo só terá tarefas, ligas e salas em comum com estes:",
    alreadyHere: "Essa pessoa já está neste dispositivo. Use o código no seu outro dispositivo.",
    join: "Sou eu",
    shared: "Sou eu, em dispositivo compartilhado",
    sharedNote: "Todas as páginas vão mostrar o seu nome, para você se lembrar de sair.",
    usedBy: (name) => `No momento, quem usa este dispositivo é ${name}.`,
    hasData: "Este dispositivo já tem dados próprios.",
    merge: "Sou eu: unir os dados",
    mergeNote: (name) =>
      `O que está aqui passa para ${name}, assim como os outros dispositivos que usam esses dados. Não é possível desfazer.`,
    apart: "Sou eu: manter separados",
    apartNote: (name) =>
      `Para um dispositivo compartilhado. Ele recebe ${name} como outra pessoa, e o que está aqui fica como está.`,
    working: "Carregando os seus dados…",
  },
  privacy: {
    title: "Privacidade",
    page: "O que este servidor sabe",
    deviceOnlyNote: "As salas, as tarefas e as ligas continuam precisando do servidor.",
    deviceOnlyWarning:
      "O servidor apaga a cópia que tem dos seus jogos, pacotes, prática e opções. Cada dispositivo seu mantém o que tem, e eles deixam de se sincronizar. Se um navegador limpar o armazenamento, esses dados se perdem.",
    deviceOnlyNow: "Sim, apagar a cópia",
    delete: "Apagar todos os meus dados",
    deleteNote:
      "Os seus jogos, ratings, pacotes, prática, opções e nome são apagados do servidor e de todos os seus dispositivos. Não é possível desfazer, por isso exporte o que quiser manter.",
    homeworkGoes: (titles) =>
      `As tarefas que você passou são apagadas, com os resultados dos seus alunos: ${titles}.`,
    classesGo: (names) => `Estas turmas são apagadas, com todas as notas: ${names}.`,
    classesStay: (names) => `Estas turmas ficam com os outros professores: ${names}.`,
    leaguesGo: (titles) => `As ligas em que só você está são apagadas: ${titles}.`,
    leaguesPass: (titles) =>
      `As ligas que você administra passam para o membro mais antigo, sem os seus resultados: ${titles}.`,
    leaguesLeft: (titles) =>
      `Você sai destas ligas, e os seus resultados nelas são apagados: ${titles}.`,
    whatStays:
      "As tarefas que você entregou ficam com quem as passou, e o seu nome e as suas jogadas em uma sala ficam até a sala ser apagada.",
    sharedStays:
      "Se outra pessoa ou outro dispositivo também tem algo por um dos seus antigos links com chave, continua com isso.",
    deleteNow: "Sim, apagar tudo",
  },
};
