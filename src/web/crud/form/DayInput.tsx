import { DatePicker } from 'antd';
import dayjs from 'dayjs';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Day } from '@domain/dates';
import type { ControlProps } from './control';

const TYPED_FORMATS = ['DD/MM/YYYY', 'D/M/YYYY', 'D-M-YYYY', 'DD-MM-YYYY', 'DD.MM.YYYY', 'YYYY-MM-DD'];

/** The day never becomes an instant, so no time zone can move it. */
export function DayInput({
  value,
  onChange,
  placeholder,
  ...rest
}: ControlProps<Day> & { placeholder?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <DatePicker
      {...rest}
      className="day-input"
      format={TYPED_FORMATS}
      placeholder={placeholder ?? t('form.dayPlaceholder')}
      value={value ? dayjs(value) : null}
      onChange={(day: dayjs.Dayjs | null) => onChange?.(day?.format('YYYY-MM-DD') ?? null)}
    />
  );
}
