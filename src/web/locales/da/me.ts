import type * as en from "../en/me.ts";
import { isolate } from "../format.ts";
import type { Translated } from "../translated.ts";

export const me: Translated<typeof en.me> = {
  title: "Mig",
  joined: "Denne enhed er tilføjet.",
  signedOut: "Du er logget ud, og der er intet af dit tilbage på denne enhed.",
  deleted: "Alt er slettet, både fra serveren og fra denne enhed.",
  state: {
    saving: "Tjekker med serveren …",
    saved: "Dine spil, pakker og indstillinger er også gemt på denne server.",
    nothingYet:
      "Så snart du spiller eller laver noget, gemmer denne server det for dig. Du behøver ingen konto.",
    waiting:
      "Serveren kan ikke nås. Dine ændringer gemmes her og sendes, når der er forbindelse igen.",
    deviceOnly: "Dine spil, pakker og indstillinger findes kun på denne enhed.",
  },
  devices: {
    title: "Dine enheder",
    intro: "Få de samme pakker, spil, lektier og ligaer på din telefon eller en anden computer.",
    unknown: "En browser",
    thisOne: "Denne enhed",
    seen: (date) => `Sidst brugt ${date}`,
    since: (moment) => `Tilføjet ${moment}`,
    add: "Tilføj en enhed",
    haveCode:
      "Bruger du allerede Doedle et andet sted? Hent en kode der, og skriv den i feltet på forsiden.",
    how: (address) =>
      `Åbn ${address} på den anden enhed, og skriv koden i feltet “Har du en kode?”, eller scan QR-koden.`,
    codeNote:
      "Den virker én gang inden for ti minutter. Den, der bruger den, bliver til dig, så vis den ikke til andre.",
    runOut: "Koden er udløbet.",
    newCode: "Lav en ny kode",
    added: (device) => `${device} er tilføjet.`,
    done: "Færdig",
    signOut: "Log ud",
    onlyCopy: "Du har ingen kopi på serveren, så eksportér først spil og pakker på den enhed.",
    endsRecovery:
      "Enheden kender måske din gendannelseskode, så den holder også op med at virke. Lav en ny bagefter.",
    signOutNote: (device) =>
      `${device} kan så ikke længere optræde som dig. Dine ting fjernes fra enheden, næste gang den åbner Doedle, også dem, den ikke har sendt endnu.`,
  },
  recovery: {
    title: "Gendannelseskode",
    intro:
      "Med den kommer du ind igen, hvis du mister alle dine enheder, eller hvis serveren får ny adresse.",
    offer:
      "Nu er andre afhængige af dig her. Med en gendannelseskode kan du komme ind igen, selv hvis du mister denne enhed.",
    has: "Du har en gendannelseskode. Udskift den, hvis du har mistet den, eller andre har set den.",
    make: "Lav gendannelseskode",
    later: "Ikke nu",
    replace: "Udskift koden",
    replaceNote: "Du får en ny gendannelseskode, og den gamle holder op med at virke.",
    replaceNow: "Ja, udskift den",
    sheetTitle: (name) =>
      name ? `Gendannelseskode til Doedle for ${isolate(name)}` : "Gendannelseskode til Doedle",
    how: (address) =>
      `Åbn ${address} på en hvilken som helst enhed, og skriv denne kode i feltet “Har du en kode?”.`,
    secret: "Den, der har koden, kan optræde som dig, så opbevar den et sikkert sted.",
    shownOnce: "Udskriv eller gem den nu. Den kan ikke vises igen.",
    print: "Udskriv",
    save: "Gem",
  },
  people: {
    title: "Hvem bruger denne enhed",
    intro: "Flere kan dele den og have hver deres spil, træning og lektier.",
    add: "Tilføj en person",
    addNote: "Personen begynder uden noget af dit. Alle ved denne enhed kan skifte mellem jer.",
    theirName: "Personens navn",
    nameTaken: "Der er allerede en her med det navn. Tilføj et bogstav fra efternavnet.",
    addNow: "Tilføj",
    signOut: "Log ud af denne enhed",
    signOutNote:
      "Alle dine ting fjernes fra denne enhed. De bliver på serveren, og du får dem tilbage med en kode fra en anden enhed eller med din gendannelseskode.",
    signOutLast:
      "Dette er din eneste enhed, og du har ingen gendannelseskode, så du vil aldrig kunne få dine ting igen. Lav først en gendannelseskode, medmindre du vil opgive dem for altid.",
    signOutLoses:
      "Alle dine ting fjernes fra denne enhed, og serveren har ikke dem alle. Eksportér dem først, hvis du vil beholde dem.",
    signOutNow: "Ja, log ud",
  },
  joining: {
    cannot: "Koden virkede ikke",
    unnamed: "en person uden navn",
    title: (name) => `Denne kode tilhører ${name}`,
    intro:
      "Fortsæt kun, hvis det er dig. Denne enhed får så de samme pakker, spil, lektier og ligaer som disse:",
    keepsNoData:
      "Fortsæt kun, hvis det er dig. Du gemmer ingen spil eller pakker på serveren, så denne enhed deler kun lektier, ligaer og rum med disse:",
    alreadyHere: "Den person er allerede på denne enhed. Brug koden på din anden enhed.",
    join: "Det er mig",
    shared: "Det er mig, på en delt enhed",
    sharedNote: "Alle sider viser så dit navn, så du husker at logge ud.",
    usedBy: (name) => `Lige nu bruges denne enhed af ${name}.`,
    hasData: "Denne enhed har allerede sine egne ting.",
    merge: "Det er mig: læg sammen",
    mergeNote: (name) =>
      `Det, der er her nu, går til ${name}, og det samme gør andre enheder, der deler det. Det kan ikke fortrydes.`,
    apart: "Det er mig: hold adskilt",
    apartNote: (name) =>
      `Til en delt enhed. Den får ${name} som ekstra bruger, og det, der er her, forbliver, som det er.`,
    working: "Henter dine ting …",
  },
  privacy: {
    title: "Privatliv",
    page: "Hvad denne server ved",
    deviceOnlyNote: "Rum, lektier og ligaer kræver stadig serveren.",
    deviceOnlyWarning:
      "Serveren sletter sin kopi af dine spil, dine pakker, din træning og dine indstillinger. Hver af dine enheder beholder det, den har, og de følges ikke længere ad. Hvis en browser rydder sit lager, går indholdet tabt.",
    deviceOnlyNow: "Ja, slet serverens kopi",
    delete: "Slet alt om mig",
    deleteNote:
      "Dine spil, ratings, pakker og indstillinger, din træning og dit navn slettes fra serveren og fra alle dine enheder. Det kan ikke fortrydes, så eksportér det, du vil beholde.",
    homeworkGoes: (titles) =>
      `De lektier, du har givet for, slettes sammen med dine elevers resultater: ${titles}.`,
    classesGo: (names) => `Disse klasser slettes med alle resultater: ${names}.`,
    classesStay: (names) => `Disse klasser bliver hos deres andre lærere: ${names}.`,
    leaguesGo: (titles) => `Ligaer, hvor du er alene, slettes: ${titles}.`,
    leaguesPass: (titles) =>
      `Ligaer, du styrer, går uden dine resultater til det medlem, der har været med længst: ${titles}.`,
    leaguesLeft: (titles) =>
      `Du forlader disse ligaer, og dine resultater i dem slettes: ${titles}.`,
    whatStays:
      "Lektier, du har afleveret, bliver hos læreren, og dit navn og dine træk i et rum bliver, til rummet slettes.",
    sharedStays:
      "Det, som en anden person eller enhed også har via et af dine gamle nøglelinks, bliver hos dem.",
    deleteNow: "Ja, slet alt",
  },
};
