import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { parseCode } from "../../../core/room/code.ts";
import { reportText } from "../../locales/homework.ts";
import { lobbyText, matchText, replayText } from "../../locales/room.ts";
import { optionsText } from "../../locales/settings.ts";
import { Button } from "../../ui/Button.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { api } from "../../ui/remote/api.ts";
import { Problem } from "../../ui/remote/Problem.tsx";
import { usePolled } from "../../ui/remote/requests.tsx";
import { Unavailable } from "../../ui/remote/Unavailable.tsx";
import { ReportView } from "./ReportView.tsx";

export function MatchReportScreen(): JSX.Element {
  const text = reportText();
  const { params } = useRoute();
  const [code, match] = [parseCode(params.code ?? "") ?? "-", Number(params.match)];
  const [show, setShow] = useState(false);
  const { rooms } = api();
  const { value, failure } = usePolled(`${code}/${match}/${show}`, () =>
    rooms.report(code, match, { show }),
  );
  const name = `${lobbyText().room(code)}, ${matchText().matchNumber(match)}`;
  return (
    <Page title={`${text.title}: ${name}`} class="report" back={`/r/${code}`}>
      {value ? (
        <ReportView
          report={value}
          who={{ one: matchText().player, all: replayText().boards }}
          name={name}
          again={{ settings: {}, classes: value.classes }}
          fileName={`doedle-${code}-${match}-report.csv`}
          loadResults={(seat) => rooms.results(code, match, seat, { show })}
        >
          <Problem failure={failure} />
          {value.words.some(({ hidden }) => hidden) && (
            <section class="card stack not-printed">
              <p>{text.youPlayed}</p>
              {!value.running && (
                <Button label={optionsText().showMissed} onClick={() => setShow(true)} />
              )}
            </section>
          )}
        </ReportView>
      ) : (
        <Unavailable title={text.none} failure={failure} />
      )}
    </Page>
  );
}
