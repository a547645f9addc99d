import type { Day } from '@platform/domain/dates';
import type { Row } from '@platform/domain/resource';
import { invoices } from '../resource';

/** VAT and income arise when the service is given, or on an earlier invoice (Ley 37/1992, art. 75). A corrective counts on its own date. */
export const accrualDayOf = ({
  listedOn,
  serviceDate,
  correctsId,
  countsOn,
}: Pick<Row<typeof invoices>, 'listedOn' | 'serviceDate' | 'correctsId' | 'countsOn'>): Day =>
  countsOn ?? (!correctsId && serviceDate && serviceDate < listedOn ? serviceDate : listedOn);
