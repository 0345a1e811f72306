import type { JSX } from "preact";
import { site } from "../../app/site.ts";
import { serverNow } from "../../app/time.ts";
import { server } from "../../net/api.ts";
import { Act, Field, Form } from "../../ui/forms.tsx";
import { asInput, day } from "../../ui/times.ts";
import { Section } from "../club/parts.tsx";
import { club } from "../club/words.ts";

const dateOf = (time: number): string => asInput(time).slice(0, "YYYY-MM-DD".length);

/** The midnight that ends a day, in the reader's own zone. */
const endOf = (date: string): number => new Date(`${date}T24:00`).getTime();

export function HolidaySettings(): JSX.Element {
  const { until = null, daysLeft = 0 } = site.value.you?.holiday ?? {};
  const isAway = until !== null && until > serverNow();
  const set = (end: number | null): Promise<unknown> => server().call("setHoliday", { until: end });
  return (
    <Section title={club("holiday.title")}>
      <p class="quiet">{club("holiday.lead", { days: daysLeft })}</p>
      {isAway && <p role="status">{club("holiday.until", { day: day(until - 1) })}</p>}
      <Form
        key={until}
        submit={club(isAway ? "holiday.change" : "holiday.start")}
        onSubmit={(field) => set(endOf(field("last")))}
      >
        <Field
          label={club("holiday.lastDay")}
          name="last"
          type="date"
          min={dateOf(serverNow())}
          defaultValue={isAway ? dateOf(until - 1) : undefined}
          required
        />
      </Form>
      {isAway && <Act label={club("holiday.end")} job={() => set(null)} />}
    </Section>
  );
}
