import type * as en from "../en/me.ts";
import { isolate } from "../format.ts";
import type { Translated } from "../translated.ts";

export const me: Translated<typeof en.me> = {
  title: "Profil",
  joined: "Cet appareil a été ajouté.",
  signedOut: "Ta session est fermée, et il ne reste rien de toi sur cet appareil.",
  deleted: "Tout a été supprimé, du serveur et de cet appareil.",
  state: {
    saving: "Vérification auprès du serveur…",
    saved: "Tes parties, tes packs et tes réglages sont aussi enregistrés sur ce serveur.",
    nothingYet:
      "Dès que tu joues ou que tu crées quelque chose, ce serveur le garde pour toi. Pas besoin de compte.",
    waiting:
      "Le serveur est injoignable. Tes modifications sont gardées ici et partiront dès que possible.",
    deviceOnly: "Tes parties, tes packs et tes réglages ne sont que sur cet appareil.",
  },
  devices: {
    title: "Tes appareils",
    intro:
      "Retrouve tes packs, tes parties, tes devoirs et tes ligues sur ton téléphone ou sur un autre ordinateur.",
    unknown: "Un navigateur",
    thisOne: "Cet appareil",
    seen: (date) => `Dernière utilisation le ${date}`,
    since: (moment) => `Ajouté le ${moment}`,
    add: "Ajouter un appareil",
    haveCode:
      "Tu utilises déjà Doedle ailleurs\u00A0? Demande un code là-bas, puis tape-le dans le champ de la page d’accueil.",
    how: (address) =>
      `Sur l’autre appareil, ouvre ${address} et tape ceci dans «\u00A0Tu as un code\u00A0?\u00A0», ou scanne le QR code.`,
    codeNote:
      "Il ne sert qu’une fois, dans les dix minutes. Qui l’utilise prend ton identité, alors ne le montre à personne.",
    runOut: "Ce code a expiré.",
    newCode: "Créer un autre code",
    added: (device) => `Appareil ajouté\u00A0: ${device}.`,
    done: "Terminé",
    signOut: "Déconnecter",
    onlyCopy:
      "Tu ne gardes pas de copie sur le serveur\u00A0: exporte d’abord les parties et les packs depuis cet appareil-là.",
    endsRecovery:
      "Il connaît peut-être ton code de récupération, qui cessera donc aussi de fonctionner. Crées-en un autre ensuite.",
    signOutNote: (device) =>
      `${device} ne pourra plus agir en ton nom. Tes données en seront effacées à la prochaine ouverture de Doedle, y compris celles qui n’ont pas encore été envoyées.`,
  },
  recovery: {
    title: "Code de récupération",
    intro:
      "Il te permet de revenir si tu perds tous tes appareils, ou si l’adresse de ce serveur change.",
    offer:
      "D’autres comptent maintenant sur toi ici. Avec un code de récupération, tu peux revenir même si tu perds cet appareil.",
    has: "Tu as un code de récupération. Si tu l’as perdu ou si quelqu’un d’autre l’a vu, remplace-le.",
    make: "Créer le code",
    later: "Plus tard",
    replace: "Remplacer le code",
    replaceNote: "Tu reçois un nouveau code de récupération, et l’ancien cesse de fonctionner.",
    replaceNow: "Oui, remplacer",
    sheetTitle: (name) =>
      name ? `Code de récupération Doedle pour ${isolate(name)}` : "Code de récupération Doedle",
    how: (address) =>
      `Ouvre ${address} sur n’importe quel appareil et tape ce code dans «\u00A0Tu as un code\u00A0?\u00A0».`,
    secret: "Toute personne qui l’a peut agir en ton nom, alors garde-le en lieu sûr.",
    shownOnce: "Imprime-le ou enregistre-le maintenant. Il ne pourra plus être affiché.",
    print: "Imprimer",
    save: "Enregistrer",
  },
  people: {
    title: "Qui utilise cet appareil",
    intro:
      "Plusieurs personnes peuvent le partager, chacune avec ses parties, ses révisions et ses devoirs.",
    add: "Ajouter quelqu’un",
    addNote:
      "Cette personne commence sans tes données. Sur cet appareil, tout le monde peut passer d’une personne à l’autre.",
    theirName: "Son nom",
    nameTaken: "Quelqu’un porte déjà ce nom ici. Ajoute une lettre du nom de famille.",
    addNow: "Ajouter",
    signOut: "Me déconnecter ici",
    signOutNote:
      "Toutes tes données sont effacées de cet appareil. Elles restent sur le serveur, et tu les retrouves avec un code d’un autre appareil ou ton code de récupération.",
    signOutLast:
      "C’est ton seul appareil et tu n’as pas de code de récupération\u00A0: tu ne pourrais plus jamais retrouver tes données. Crée d’abord un code de récupération, sauf si tu veux les abandonner pour de bon.",
    signOutLoses:
      "Toutes tes données sont effacées de cet appareil, et le serveur ne les a pas toutes. Exporte-les d’abord si tu veux les garder.",
    signOutNow: "Oui, déconnecter",
  },
  joining: {
    cannot: "Ce code n’a pas fonctionné",
    unnamed: "une personne sans nom",
    title: (name) => `Ce code appartient à ${name}`,
    intro:
      "Ne continue que si c’est toi. Cet appareil aura alors les mêmes packs, parties, devoirs et ligues que ceux-ci\u00A0:",
    keepsNoData:
      "Ne continue que si c’est toi. Tu ne gardes ni parties ni packs sur le serveur, donc cet appareil ne partagera que les devoirs, les ligues et les salons avec ceux-ci\u00A0:",
    alreadyHere:
      "Cette personne est déjà sur cet appareil. Utilise le code sur ton autre appareil.",
    join: "C’est moi",
    shared: "C’est moi, sur un appareil partagé",
    sharedNote: "Chaque page affichera ton nom, pour que tu penses à te déconnecter.",
    usedBy: (name) => `En ce moment, cet appareil est utilisé par ${name}.`,
    hasData: "Cet appareil a déjà ses propres données.",
    merge: "C’est moi\u00A0: fusionner",
    mergeNote: (name) =>
      `Les données d’ici passent à ${name}, de même que les autres appareils qui les partagent. C’est définitif.`,
    apart: "C’est moi\u00A0: ne pas fusionner",
    apartNote: (name) =>
      `Pour un appareil partagé. Il accueille ${name} en plus, et les données d’ici restent telles quelles.`,
    working: "Chargement de tes données…",
  },
  privacy: {
    title: "Confidentialité",
    page: "Ce que sait ce serveur",
    deviceOnlyNote: "Les salons, les devoirs et les ligues ont toujours besoin du serveur.",
    deviceOnlyWarning:
      "Le serveur supprime sa copie de tes parties, packs, révisions et réglages. Chacun de tes appareils garde ce qu’il a, et ils ne se synchronisent plus. Si un navigateur vide son stockage, ces données sont perdues.",
    deviceOnlyNow: "Oui, supprimer la copie",
    delete: "Supprimer toutes mes données",
    deleteNote:
      "Tes parties, tes cotes, tes packs, tes révisions, tes réglages et ton nom sont supprimés du serveur et de tous tes appareils. C’est définitif, alors exporte ce que tu veux garder.",
    homeworkGoes: (titles) =>
      `Les devoirs que tu as donnés sont supprimés, avec les résultats de tes élèves\u00A0: ${titles}.`,
    classesGo: (names) => `Ces classes sont supprimées, avec toutes leurs notes\u00A0: ${names}.`,
    classesStay: (names) => `Ces classes restent à leurs autres professeurs\u00A0: ${names}.`,
    leaguesGo: (titles) => `Les ligues où il n’y a que toi sont supprimées\u00A0: ${titles}.`,
    leaguesPass: (titles) =>
      `Les ligues que tu gères passent à leur plus ancien membre, sans tes résultats\u00A0: ${titles}.`,
    leaguesLeft: (titles) =>
      `Tu quittes ces ligues, et tes résultats y sont supprimés\u00A0: ${titles}.`,
    whatStays:
      "Les devoirs que tu as rendus restent chez le professeur, et ton nom et tes coups dans un salon restent jusqu’à sa suppression.",
    sharedStays:
      "Si une autre personne ou un autre appareil a aussi accès à quelque chose par un de tes anciens liens à clé, cela lui reste.",
    deleteNow: "Oui, tout supprimer",
  },
};
