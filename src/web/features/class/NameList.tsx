import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { groupBy } from "../../../core/base/group.ts";
import { findListedNameFault } from "../../../core/class/orders.ts";
import { MAX_PUPILS } from "../../../core/modes/homework/limits.ts";
import { cleanText } from "../../../core/words/clean.ts";
import { type Parting, readClassList } from "../../../packs/class-list/names.ts";
import { listText } from "../../locales/class.ts";
import { failureText } from "../../locales/room.ts";
import { Alert, Choice } from "../../ui/fields.tsx";
import { shortList } from "../../ui/short-list.ts";
import { describeFailure, runJob } from "../packs/index.ts";
import "./class.css";

/** The advice for these files speaks of words. */
const TO_BE_COPIED = ["pdf", "image", "markup", "document", "apkg"];

interface Typed {
  readonly text: string;
  readonly parting?: Parting;
  /** Of a file, of which only the names were taken. */
  readonly columns?: readonly string[];
}

async function readFile(file: File): Promise<Typed | string> {
  const text = await runJob("readText", [file]).result.catch(
    () => ({ failed: "unreadable" }) as const,
  );
  if (typeof text !== "string") {
    if (text.failed === "empty") return listText().emptyFile;
    return "kind" in text && TO_BE_COPIED.includes(text.kind)
      ? listText().copyInstead
      : describeFailure(text);
  }
  const { names, columns } = readClassList(text);
  if (names.length === 0) return listText().emptyFile;
  return columns ? { text: names.join("\n"), parting: "lines", columns } : { text };
}

/** A field for pasted names or a file, with what is read from it. `known` are the names that the class has. */
export function useNameList(known: readonly string[] = []): {
  names: string[];
  field: JSX.Element;
} {
  const text = listText();
  const [typed, setTyped] = useState<Typed>({ text: "" });
  const [failure, setFailure] = useState("");
  const list = useMemo(() => readClassList(typed.text, typed.parting), [typed]);
  const names = useMemo(() => list.names.map(cleanText).filter(Boolean), [list]);
  const columns = list.columns ?? typed.columns;
  const counts = groupBy([...known, ...names], (name) => name.toLowerCase());
  const twice = [...new Set(names.filter((name) => counts.get(name.toLowerCase())?.length !== 1))];
  const tooLong = names.filter(findListedNameFault);
  const open = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    const read = file && (await readFile(file));
    input.value = "";
    setFailure(typeof read === "string" ? read : "");
    if (typeof read === "object") setTyped(read);
  };
  const field = (
    <>
      <label class="text-field">
        {text.pupils}
        <textarea
          class="input"
          rows={6}
          dir="auto"
          spellcheck={false}
          placeholder={text.example}
          value={typed.text}
          onInput={({ currentTarget: { value } }) =>
            setTyped({ text: value, parting: value ? typed.parting : undefined })
          }
        />
      </label>
      <label class="text-field class-file">
        {text.file}
        <input type="file" onChange={(event) => open(event.currentTarget)} />
      </label>
      {failure && <Alert text={failure} />}
      {list.partings.length > 1 && (
        <Choice
          label={text.parting}
          value={list.parting}
          options={list.partings.map((each) => [each, text.partings[each]])}
          onChange={(parting) => setTyped({ ...typed, parting })}
        />
      )}
      {typed.text.trim() && (
        <div class="stack class-read" data-testid="names-read" data-value={names.length}>
          <p role="status">
            <b>{text.read(names.length)}</b> {columns && text.fromColumns(shortList(columns))}
          </p>
          <ol class="class-names">
            {names.slice(0, MAX_PUPILS).map((name, at) => (
              <li key={at}>
                <bdi>{name}</bdi>
              </li>
            ))}
          </ol>
          {twice.length > 0 && <p class="error">{text.twice(shortList(twice))}</p>}
          {tooLong.length > 0 && (
            <p class="error">
              {text.tooLong(shortList(tooLong.map((name) => `${name.slice(0, 30)}…`)))}
            </p>
          )}
          {names.length + known.length > MAX_PUPILS && (
            <p class="error">{failureText()["class-full"]}</p>
          )}
        </div>
      )}
    </>
  );
  return { names, field };
}
