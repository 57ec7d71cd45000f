// What school platforms call the columns of a pupil's name, without accents, spaces or signs.

const WHOSE =
  /^(?:students?|pupils?|childs?|learners?|schuler(?:in)?|elevs?|eleve|leerling|alumn[oa]|alun[oa])(?=.{4})|(?:del?l?|do)?(?:eleve|alumn[oa]|alun[oa]|alunn[oa]|ucznia|leerling)$/;

/** In order of preference. */
const NAMES = {
  first:
    "preferredfirstname preferredforename rufname roepnaam firstname forename givenname legalfirstname legalforename first vorname vornamen fornavn fornavne fornamn voornaam prenom nombre nombres primeironome imie",
  infix: "tussenvoegsel voorvoegsel tussenv",
  last: "preferredlastname preferredsurname lastname surname familyname legallastname legalsurname last nachname familienname efternavn efternamn achternaam nomdefamille apellidos apellido primerapellido cognome sobrenome apelido nazwisko",
  /** Beside a first name some of these are the last, as in German and French; beside a last name, the first. */
  any: "fullname displayname name names student students pupil pupils schuler navn namn naam nom nome nomecompleto nombrecompleto nombreyapellidos apellidosynombre imieinazwisko nazwiskoiimie nomprenom namevorname",
};

function keyOf(cell: string): string {
  const bare = cell
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z]/g, "");
  return bare.replace(WHOSE, "") || bare;
}

/** Platforms list teachers among a course's members, and Canvas adds two rows of its own. */
const NO_PUPIL =
  /^(?:teacher|instructor|lehrer(?:in)?|lehrkraft|trainer\/in|profesora?|enseignante?|docente?|points possible|student, test|test student)$/i;

export function isPupilsRow(row: readonly string[]): boolean {
  return !row.some((cell) => NO_PUPIL.test(cell.trim()));
}

/** These can be one half of a name, and the others of `any` are always a whole one. */
const HALVES = ["name", "nom", "nome", "naam", "navn", "namn"];

/**
 * If the row names its columns: the parts of a pupil's name, in the order in which they are written.
 * Each has the columns that can hold it, the best first.
 */
export function nameColumnsIn(row: readonly string[]): number[][] {
  const keys = row.map(keyOf);
  const [first = [], infix = [], last = [], any = []] = Object.values(NAMES).map((names) =>
    names
      .split(" ")
      .map((name) => keys.indexOf(name))
      .filter((at) => at >= 0),
  );
  const filled = (...parts: number[][]): number[][] => parts.filter(({ length }) => length > 0);
  if (first.length > 0 && last.length > 0) return filled(first, infix, last);
  if (any.some((at) => !HALVES.includes(keys[at] ?? ""))) return [any];
  return last.length > 0 ? filled(any, infix, last) : filled(first, any);
}
