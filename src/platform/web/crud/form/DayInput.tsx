import { CalendarOutlined } from '@ant-design/icons';
import { Input, Popover } from 'antd';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  addDays,
  dayAt,
  DEFAULT_TIME_ZONE,
  formatDay,
  isDay,
  parseDay,
  type Day,
} from '@platform/domain/dates';
import type { ControlProps } from './control';

// Most dates are typed, and the calendar weighs more than the rest of the form.
const DayCalendar = lazy(() => import('./DayCalendar'));

/** How far ahead a two-digit year may reach: `1/9/98` is not in 2098. */
const DAYS_AHEAD = 30 * 365;

interface DayInputProps extends ControlProps<Day> {
  placeholder?: string;
  /** Hands on text that is no date, for the form's rule to refuse. Otherwise such text is dropped. */
  keepInvalid?: boolean;
  /** For a day that has come already, such as a birthday. */
  past?: boolean;
}

/** The day never becomes an instant, so no time zone can move it. */
export function DayInput({
  value,
  onChange,
  placeholder,
  keepInvalid,
  past,
  ...rest
}: DayInputProps): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState<string>();
  const [open, setOpen] = useState(false);
  const day = value && isDay(value) ? value : undefined;

  function type(text: string): void {
    setTyped(text);
    // `1/2/20` may be on its way to `1/2/2026`, so a short year waits for the end of the typing.
    if (text.trim() === '' || (/\d{4}/.test(text) && parseDay(text))) onChange?.(parseDay(text) ?? null);
  }

  function finish(): void {
    const latest = addDays(dayAt(new Date(), DEFAULT_TIME_ZONE), past ? 0 : DAYS_AHEAD);
    const next = typed?.trim() && (parseDay(typed, latest) ?? (keepInvalid ? typed : undefined));
    if (next && next !== value) onChange?.(next);
    setTyped(undefined);
  }

  function choose(chosen: Day): void {
    setOpen(false);
    onChange?.(chosen);
  }

  return (
    <Input
      {...rest}
      className="day-input"
      autoComplete="off"
      placeholder={placeholder ?? t('form.dayPlaceholder')}
      value={typed ?? (day ? formatDay(day) : (value ?? ''))}
      onChange={({ target }) => type(target.value)}
      onBlur={finish}
      onPressEnter={finish}
      suffix={
        // The input would take the focus back on any click inside it, the calendar's own too.
        <span onClick={(event) => event.stopPropagation()}>
          <Popover
            open={open}
            onOpenChange={setOpen}
            trigger="click"
            placement="bottomRight"
            arrow={false}
            destroyOnHidden
            content={
              <div className="day-calendar">
                <Suspense>
                  <DayCalendar day={day} onChoose={choose} />
                </Suspense>
              </div>
            }
          >
            <button
              type="button"
              className="day-input-button"
              tabIndex={-1}
              aria-label={t('form.openCalendar')}
            >
              <CalendarOutlined aria-hidden />
            </button>
          </Popover>
        </span>
      }
    />
  );
}
