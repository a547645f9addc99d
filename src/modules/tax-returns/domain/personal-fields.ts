import type { TaxForm } from '@modules/withholding';
import type { Day } from '@platform/domain/dates';
import type { ReturnRow } from './tax-return';

type Relative = { birthYear: number; disability: string | null; isWhole: boolean };

const DISABILITY_CODES: Record<string, number> = { 33: 1, '33_mobility': 2, 65: 3 };

/** How many there are, and how many of them count whole, for each test in turn. */
const counts = (
  relatives: Relative[],
  width: number,
  ...tests: ((relative: Relative) => boolean)[]
): string =>
  tests
    .map((test) => relatives.filter(test))
    .flatMap((some) => [some.length, some.filter(({ isWhole }) => isWhole).length])
    .map((count) => String(count).padStart(width, '0'))
    .join('');

const disabilities = (relatives: Relative[], width: number): string =>
  counts(
    relatives,
    width,
    ({ disability }) => disability === '33' || disability === '33_mobility',
    ({ disability }) => disability === '33_mobility',
    ({ disability }) => disability === '65',
  );

/** What form 190 tells of someone on the payroll, from their form 145. Without one, they are in situation 3. */
export function personalFields(
  year: number,
  birthday: Day | null,
  form?: TaxForm,
): NonNullable<ReturnRow['personal']> {
  const born = { birthYear: Number(birthday?.slice(0, 4) ?? 0), situation: Number(form?.situation ?? 3) };
  if (!form) return born;
  const age = ({ birthYear }: Relative): number => year - birthYear;
  const children = form.children
    .map((child) => ({ ...child, isWhole: child.countedWhole }))
    .filter((child) => age(child) >= 0 && (age(child) < 25 || child.disability))
    .sort((a, b) => a.birthYear - b.birthYear);
  const ascendants = form.ascendants
    .map((each) => ({ ...each, isWhole: each.sharedAmong === 1 }))
    .filter((each) => age(each) >= 65 || each.disability);
  return {
    ...born,
    ceutaMelilla: Number(form.ceutaMelilla),
    spouseTaxId: (form.situation === '2' && form.spouseTaxId) || '',
    disability: DISABILITY_CODES[form.disability ?? ''] ?? 0,
    movedForWork: Number(form.movedForWork),
    spouseMaintenance: form.spouseMaintenanceCents ?? 0,
    childMaintenance: form.childMaintenanceCents ?? 0,
    children:
      counts(children, 1, (child) => age(child) < 3) + counts(children, 2, (child) => age(child) >= 3),
    disabledChildren: disabilities(children, 2),
    ascendants: counts(
      ascendants,
      1,
      (each) => age(each) < 75,
      (each) => age(each) >= 75,
    ),
    disabledAscendants: disabilities(ascendants, 1),
    firstChildren: children
      .slice(0, 3)
      .map(({ isWhole }) => (isWhole ? 1 : 2))
      .join('')
      .padEnd(3, '0'),
    housingLoan: Number(form.housingLoan),
  };
}
