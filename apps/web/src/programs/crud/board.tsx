import "./crud.css";
import { parseGrowth, parsePounds } from "@parlor/core/compute/crud";
import { toDecimal } from "@parlor/core/compute/decimal";
import type { CrudView } from "@parlor/core/programs/crud";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Modes } from "../../calculator/modes.tsx";
import { TextSetting } from "../../calculator/settings.tsx";
import { AnswerForm } from "../../dialogue/answer-form.tsx";
import type { BoardProps } from "../../dialogue/board.ts";
import { useStoredText } from "../../storage/use-stored-text.ts";
import { Notice } from "../../ui/notice.tsx";
import { Doublings, Weight } from "./weight.tsx";

const EXAMPLE = { pounds: "10", days: "24" };
const RULE = "Green crud doubles on every fifth day.";

export const placesAnswerForm = true;

export function Board({ game }: BoardProps<CrudView>): VNode {
  return <Modes game={game} stepByStep={() => <StepByStep game={game} />} allAtOnce={<AllAtOnce />} />;
}

/** The classroom exercise: the pounds, and then the days. */
function StepByStep({ game }: BoardProps<CrudView>): VNode {
  const { start, days } = game.view;
  const growth = useMemo(
    () => (start === null || days === null ? undefined : { start: toDecimal(start), days }),
    [start, days],
  );

  return (
    <>
      <section class="board stack" aria-label="Board">
        {growth ? <Weight growth={growth} /> : <p class="hint">{RULE}</p>}
        <AnswerForm game={game} />
      </section>
      {growth && <Doublings growth={growth} />}
    </>
  );
}

function AllAtOnce(): VNode {
  const [pounds, setPounds] = useStoredText("pounds", EXAMPLE.pounds);
  const [days, setDays] = useStoredText("days", EXAMPLE.days);
  const growth = useMemo(
    () => (pounds.trim() === "" || days.trim() === "" ? undefined : parseGrowth(pounds, days)),
    [pounds, days],
  );
  const fault = growth?.ok === false && (parsePounds(pounds.trim()).ok ? "days" : "pounds");

  return (
    <>
      <section class="board stack" aria-label="Board">
        <div class="settings">
          <TextSetting
            label="Starting pounds"
            inputMode="decimal"
            text={pounds}
            onText={setPounds}
            isBad={fault === "pounds"}
            isFirst
          />
          <TextSetting
            label="Days"
            inputMode="numeric"
            text={days}
            onText={setDays}
            isBad={fault === "days"}
          />
        </div>
        {growth?.ok === false && (
          <Notice tone="error" id="entry-error">
            {growth.error.message}
          </Notice>
        )}
        {growth?.ok ? <Weight growth={growth.value} /> : <p class="hint">{RULE}</p>}
      </section>
      {growth?.ok && <Doublings growth={growth.value} />}
    </>
  );
}
