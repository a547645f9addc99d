import { Calendar } from 'antd';
import dayjs from 'dayjs';
import type { ReactNode } from 'react';
import type { Day } from '@platform/domain/dates';

export default function DayCalendar({
  day,
  onChoose,
}: {
  day?: Day;
  onChoose: (day: Day) => void;
}): ReactNode {
  return (
    <Calendar
      fullscreen={false}
      mode="month"
      defaultValue={day ? dayjs(day) : undefined}
      onSelect={(chosen, { source }) => source === 'date' && onChoose(chosen.format('YYYY-MM-DD'))}
    />
  );
}
