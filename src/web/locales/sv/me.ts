import type * as en from "../en/me.ts";
import { isolate } from "../format.ts";
import type { Translated } from "../translated.ts";

export const me: Translated<typeof en.me> = {
  title: "Jag",
  joined: "Den här enheten har lagts till.",
  signedOut: "Du är utloggad, och inget av ditt finns kvar på den här enheten.",
  deleted: "Allt har raderats, från servern och från den här enheten.",
  state: {
    saving: "Stämmer av med servern…",
    saved: "Dina spel, paket och inställningar är sparade på den här servern också.",
    nothingYet:
      "När du spelar eller skapar något sparar servern det åt dig. Du behöver inget konto.",
    waiting: "Servern går inte att nå. Dina ändringar sparas här och skickas så fort det går.",
    deviceOnly: "Dina spel, paket och inställningar finns bara på den här enheten.",
  },
  devices: {
    title: "Dina enheter",
    intro: "Ha samma paket, spel, läxor och ligor i mobilen eller på en annan dator.",
    unknown: "En webbläsare",
    thisOne: "Den här enheten",
    seen: (date) => `Användes senast ${date}`,
    since: (moment) => `Lades till ${moment}`,
    add: "Lägg till en enhet",
    haveCode:
      "Använder du redan Doedle någon annanstans? Hämta en kod där och skriv den i rutan på startsidan.",
    how: (address) =>
      `Öppna ${address} på den andra enheten och skriv koden i rutan ”Har du en kod?”, eller skanna QR-koden.`,
    codeNote:
      "Den fungerar en gång, inom tio minuter. Den som använder den blir du, så visa den inte för någon annan.",
    runOut: "Koden har gått ut.",
    newCode: "Skapa en ny kod",
    added: (device) => `${device} har lagts till.`,
    done: "Klar",
    signOut: "Logga ut",
    onlyCopy:
      "Du har ingen kopia på servern, så exportera först spelen och paketen på den enheten.",
    endsRecovery:
      "Enheten kan känna till din återställningskod, så den slutar också att fungera. Skapa en ny efteråt.",
    signOutNote: (device) =>
      `${device} kan sedan inte längre agera som du. Dina saker tas bort från enheten nästa gång den öppnar Doedle, även sådant som den inte har skickat än.`,
  },
  recovery: {
    title: "Återställningskod",
    intro:
      "Med den kommer du in igen om du förlorar alla dina enheter eller om servern byter adress.",
    offer:
      "Nu är andra beroende av dig här. Med en återställningskod kommer du in igen även om du förlorar den här enheten.",
    has: "Du har en återställningskod. Byt ut den om du har tappat bort den eller om någon annan har sett den.",
    make: "Skapa återställningskod",
    later: "Inte nu",
    replace: "Byt ut koden",
    replaceNote: "Du får en ny återställningskod, och den gamla slutar fungera.",
    replaceNow: "Ja, byt ut den",
    sheetTitle: (name) =>
      name ? `Återställningskod till Doedle för ${isolate(name)}` : "Återställningskod till Doedle",
    how: (address) =>
      `Öppna ${address} på valfri enhet och skriv den här koden i rutan ”Har du en kod?”.`,
    secret: "Den som har koden kan agera som du, så förvara den säkert.",
    shownOnce: "Skriv ut eller spara den nu. Den kan inte visas igen.",
    print: "Skriv ut",
    save: "Spara",
  },
  people: {
    title: "Vilka som använder enheten",
    intro: "Flera personer kan dela på den, var och en med egna spel, övningar och läxor.",
    add: "Lägg till någon",
    addNote: "Personen börjar utan något av ditt. Alla vid den här enheten kan växla mellan er.",
    theirName: "Personens namn",
    nameTaken: "Någon här heter redan så. Lägg till en bokstav ur efternamnet.",
    addNow: "Lägg till",
    signOut: "Logga ut från enheten",
    signOutNote:
      "Alla dina saker tas bort från den här enheten. De finns kvar på servern, och du får tillbaka dem med en kod från en annan enhet eller med din återställningskod.",
    signOutLast:
      "Det här är din enda enhet och du har ingen återställningskod, så du skulle aldrig komma åt dina saker igen. Skapa en återställningskod först, om du inte vill lämna dem för gott.",
    signOutLoses:
      "Alla dina saker tas bort från den här enheten, och servern har inte alla. Exportera dem först om du vill behålla dem.",
    signOutNow: "Ja, logga ut",
  },
  joining: {
    cannot: "Koden fungerade inte",
    unnamed: "någon utan namn",
    title: (name) => `Den här koden tillhör ${name}`,
    intro:
      "Fortsätt bara om det är du. Den här enheten får då samma paket, spel, läxor och ligor som de här:",
    keepsNoData:
      "Fortsätt bara om det är du. Du sparar inga spel eller paket på servern, så den här enheten delar bara läxor, ligor och rum med de här:",
    alreadyHere: "Den personen finns redan på den här enheten. Använd koden på din andra enhet.",
    join: "Det är jag",
    shared: "Det är jag, på en delad enhet",
    sharedNote: "Ditt namn visas då på varje sida, så att du kommer ihåg att logga ut.",
    usedBy: (name) => `Just nu används den här enheten av ${name}.`,
    hasData: "Den här enheten har redan egna saker.",
    merge: "Det är jag: slå ihop",
    mergeNote: (name) =>
      `Det som finns här nu går till ${name}, liksom andra enheter som delar det. Det går inte att ångra.`,
    apart: "Det är jag: håll isär",
    apartNote: (name) =>
      `För en delad enhet. Den får ${name} som ytterligare en person, och det som finns här förblir som det är.`,
    working: "Hämtar dina saker…",
  },
  privacy: {
    title: "Integritet",
    page: "Det här vet servern",
    deviceOnlyNote: "Rum, läxor och ligor behöver fortfarande servern.",
    deviceOnlyWarning:
      "Servern raderar sin kopia av dina spel, paket, övningar och inställningar. Varje enhet behåller det den har, och de synkas inte längre. Om en webbläsare rensar sin lagring går det som fanns där förlorat.",
    deviceOnlyNow: "Ja, radera serverns kopia",
    delete: "Radera allt om mig",
    deleteNote:
      "Dina spel, ratingar, paket, övningar, inställningar och ditt namn raderas från servern och från alla dina enheter. Det går inte att ångra, så exportera det du vill behålla.",
    homeworkGoes: (titles) => `Läxorna som du har gett raderas, med elevernas resultat: ${titles}.`,
    classesGo: (names) => `De här klasserna raderas, med alla resultat: ${names}.`,
    classesStay: (names) => `De här klasserna finns kvar hos sina andra lärare: ${names}.`,
    leaguesGo: (titles) => `Ligor där du är ensam raderas: ${titles}.`,
    leaguesPass: (titles) =>
      `Ligor som du leder går till den som har varit medlem längst, utan dina resultat: ${titles}.`,
    leaguesLeft: (titles) =>
      `Du lämnar de här ligorna, och dina resultat i dem raderas: ${titles}.`,
    whatStays:
      "Läxor som du har lämnat in finns kvar hos läraren, och ditt namn och dina drag i ett rum finns kvar tills rummet raderas.",
    sharedStays:
      "Det som en annan person eller enhet också har genom en av dina gamla nyckellänkar finns kvar där.",
    deleteNow: "Ja, radera allt",
  },
};
