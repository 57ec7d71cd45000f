import type * as en from "../en/ladder.ts";
import { counted, formatNumber } from "../format.ts";
import type { Translated } from "../translated.ts";

const nthPlace = (place: number): string =>
  `${formatNumber(place)}${place === 1 ? "re" : "e"} place`;

export const ladder: Translated<typeof en.ladder> = {
  intro: "Un duel de trois mots en quatre minutes. Qui trouve en premier remporte le mot.",
  crowd: (waiting, playing) =>
    `${formatNumber(waiting)} en attente · ${formatNumber(playing)} en jeu`,
  looking: "Recherche d’adversaire…",
  stop: "Annuler",
  warmUp: "Jouer un mot en attendant",
  botOffer: "Personne d’autre pour l’instant. Un bot compte aussi pour ta cote.",
  playBot: (level, rating) => `Contre un bot\u00A0: ${level} (${rating})`,
  backToMatch: "Retour à ton match",
  challenge: "Défier quelqu’un",
  challengeTitle: "Un défi",
  challengeLink: "Lien vers ton défi",
  challengeWaiting: "En attente de ton adversaire…",
  challengeNote:
    "Envoie ce lien à une seule personne. Le match commence quand vous êtes à deux sur cette page.",
  challengeFrom: (name) => `${name} t’attend.`,
  challengeEmpty:
    "Ton adversaire n’est pas là pour l’instant. Le match commence quand vous êtes là en même temps.",
  accept: "Relever le défi",
  yourRating: "Ta cote",
  provisional: (matches) => `Provisoire pendant encore ${counted(matches, "match", "matchs")}.`,
  provisionalMark: "provisoire",
  yourPlace: (place, of) => `${nthPlace(place)} sur ${formatNumber(of)}.`,
  wouldBe: (place) => `Au classement, tu aurais la ${nthPlace(place)}.`,
  listed: "M’afficher au classement",
  listedNote: (days) =>
    `Tout le monde sur ce serveur voit ton nom et ta cote, jusqu’à ${counted(days, "jour", "jours")} après ton dernier match.`,
  overTime: "Évolution de ta cote",
  leaders: "En tête",
  noLeaders:
    "Personne n’est encore au classement. Active «\u00A0M’afficher au classement\u00A0», puis joue un match.",
  rating: "Cote",
  matches: "Matchs",
  rivals: "Tes adversaires",
  rival: "Contre",
  won: "Gagnés",
  drawn: "Nuls",
  lost: "Perdus",
  nobody: "Une personne partie",
  rules: [
    "Tu affrontes la personne dont la cote est la plus proche. Le match s’arrête après trois mots ou quatre minutes, et une égalité se règle en mort subite.",
    "Partir, c’est perdre. Un match ne compte pas si l’une des deux personnes n’a fait aucun essai, ou si le serveur l’a interrompu.",
    "Chaque langue des mots a sa propre cote, provisoire pendant dix matchs. Entre deux mêmes personnes, cinq matchs comptent en 24 heures.",
    "Les cotes reposent sur la confiance\u00A0: rien ne permet de savoir si quelqu’un a eu de l’aide.",
  ],
};

export const duel: Translated<typeof en.duel> = {
  title: "Match classé",
  friendly: "Match amical",
  meeting: "Tu as ton adversaire\u00A0!",
  meetingNote: "Le match commence dès que vous êtes là à deux.",
  giveUp: "Abandonner",
  giveUpNote:
    "Dès que ton adversaire et toi avez fait un essai, abandonner compte comme une défaite.",
  giveUpNow: "Oui, abandonner",
  lost: (name) => `${name} gagne`,
  draw: "Match nul",
  rivalLeft: (name) => `${name} a quitté le match.`,
  youLeft: "Tu as quitté le match, ce qui compte comme une défaite.",
  void: "Ce match ne compte pas",
  voids: {
    "no-show": "L’une des deux personnes n’est pas venue.",
    "no-guess": "L’une des deux personnes n’a fait aucun essai.",
    break: "Le serveur l’a interrompu.",
  },
  metEnough:
    "Vous avez joué cinq matchs classés ensemble en 24 heures\u00A0: celui-ci ne change donc aucune cote.",
  counting: "Calcul des cotes…",
  change: (before, after) => `Ta cote est passée de ${before} à ${after}.`,
  newRival: "Autre adversaire",
  rematchWaiting: (name) => `On attend que ${name} appuie sur «\u00A0Revanche\u00A0»…`,
  rematchWanted: (name) => `${name} veut une revanche\u00A0!`,
  nextMatch: "Match suivant",
  nextIn: (seconds) => `Retour à l’arène dans ${seconds} s`,
};

export const arena: Translated<typeof en.arena> = {
  title: "Arène",
  intro:
    "Tout le monde enchaîne les matchs pendant une durée fixée. Qui a le plus de points gagne.",
  newArena: "Créer une arène",
  name: "Nom de l’arène",
  starts: "Début",
  now: "Maintenant",
  later: "Plus tard",
  startTime: "Date et heure",
  length: "Durée",
  minutes: (count) => counted(count, "minute", "minutes"),
  create: "Créer l’arène",
  forLeague: "Seuls les membres de la ligue peuvent y jouer, et la ligue en garde le palmarès.",
  unavailable: "Aucune arène à afficher",
  link: "Lien vers l’arène",
  code: "Code de l’arène",
  stages: {
    soon: "Début dans",
    on: "Fin dans",
    closing: "Les derniers matchs",
    over: "C’est fini",
  },
  joinNote: "Toute personne qui a le lien voit ton nom. Les matchs comptent pour ta cote.",
  readyNote:
    "Tu es de la partie. Garde cette page ouverte\u00A0: ton premier match commencera tout seul.",
  pausedNote: "Tu es en pause. Tu gardes tes points.",
  closingNote: "Le temps est écoulé. Les matchs en cours comptent encore.",
  play: "Jouer",
  pause: "Pause",
  points: "Points",
  inMatch: "en match",
  streak: (wins) => `${wins} victoires de suite`,
  noPlayers: "Personne n’a encore rejoint l’arène. Fais circuler le lien.",
  noWinner: "Personne n’a gagné de match cette fois.",
  winners: "Palmarès",
  topMatch: "Le match au sommet",
  noMatch: "Le prochain match arrive…",
  move: "Changer l’horaire",
  again: "Relancer l’arène",
  againNote:
    "Le lien reste le même. Le classement repart de zéro, et la victoire reste au palmarès.",
  save: "Fixer l’horaire",
  delete: "Supprimer l’arène",
  deleteNote: "Son classement et son palmarès disparaissent pour tout le monde. Les cotes restent.",
  deleteNow: "Oui, supprimer",
  rules: [
    "Dès que tu es libre, tu affrontes quelqu’un dont le score est proche du tien, et pas la même personne qu’avant s’il y en a une autre.",
    "Une victoire vaut 2 points, et 3 à partir de la troisième de suite. Un match nul en vaut 1. À égalité de points, qui a joué le moins de matchs passe devant.",
    "Tu peux arriver en retard et faire une pause à tout moment. Un match commencé avant la fin compte.",
  ],
};

export const table: Translated<typeof en.table> = {
  share: "Partager le classement",
  text: "Le classement en texte",
  soFar: "provisoire",
};
