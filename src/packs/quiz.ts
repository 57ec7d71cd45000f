import { MAX_TOP_ROWS } from "./limits.ts";
import type { Table } from "./types.ts";

const QUESTION = /^(question|frage|pregunta|domanda|vraag|pergunta)\b(?! ?(#|n[ou]|type))/i;
const OPTION = /^(answer|option|choice|antwort|respuesta|réponse)?[ _]?[1-6a-f]\b/i;
const CORRECT = /^(correct|right|richtige|answer$|respuesta correcta|bonne)/i;

/** A quiz, such as Kahoot's or Blooket's template, as its right answers with their questions. */
export function withoutWrongAnswers(table: Table): Table {
  const top = table.rows
    .slice(0, MAX_TOP_ROWS)
    .findIndex(({ cells }) =>
      [QUESTION, OPTION, CORRECT].every((name) => cells.some((cell) => name.test(cell))),
    );
  const names = table.rows[top]?.cells;
  if (!names || table.names) return table;
  const [question = 0, correct = 0] = [QUESTION, CORRECT].map((name) =>
    names.findIndex((cell) => name.test(cell)),
  );
  const options = [...names.keys()].filter((at) => OPTION.test(names[at] ?? ""));
  const rows = table.rows.flatMap((row, at) => {
    const { cells } = row;
    if (at <= top) return at < top ? row : { ...row, cells: ["Answer", "Question"] };
    const given = cells[correct] ?? "";
    // The right ones are named by their numbers or letters, or written out.
    const numbers = /^[1-6a-f]([ ,.;]+[1-6a-f])*$/i.test(given)
      ? given.toLowerCase().match(/\w/g)
      : null;
    const answers = numbers?.map((sign) => cells[options["123456abcdef".indexOf(sign) % 6] ?? -1]);
    const answer = answers?.filter(Boolean).join(" / ") ?? given;
    // A template numbers its empty rows too.
    return cells[question] ? { ...row, cells: [answer, cells[question]] } : [];
  });
  return { ...table, rows };
}
