import { useCustom } from '@refinedev/core';
import { Form, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { totalPaid } from '@modules/payments';
import { formatDay } from '@platform/domain/dates';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import { FieldsDialog } from '@platform/web/crud/form/FieldsDialog';
import { InputGroup } from '@platform/web/crud/form/InputGroup';
import { useReader } from '@platform/web/runtime';
import type { Credit } from '../domain/match-evidence';
import type { MatchOption } from '../domain/match-options';
import { bankMovements } from '../resources/bank-movements';
import type { Settle } from './use-settle';

const { items: _, ...REST_FIELDS } = bankMovements.actions.match.input;

interface MatchDialogProps {
  movement: Credit;
  settle: Settle;
  onClose: () => void;
}

/** The items that are ticked, where the last purchase or payslip takes no more than the movement has left. */
function itemsFor(amountCents: Cents, chosen: MatchOption[]): MatchOption['item'][] {
  const items = chosen.map(({ item }) => ({ ...item }));
  const last = items.findLast(({ purchaseId, payrollId }) => purchaseId ?? payrollId);
  const excess = totalPaid(items) - amountCents;
  if (last && Math.sign(excess) === Math.sign(amountCents) && Math.abs(excess) < Math.abs(last.amountCents))
    last.amountCents -= excess;
  return items;
}

export function MatchDialog({ movement, settle, onClose }: MatchDialogProps): ReactNode {
  const { t, locale } = useReader();
  const { id, date, amountCents, description } = movement;
  const { query } = useCustom<MatchOption[]>({ url: `/api/bank-movements/${id}/options`, method: 'get' });
  const [keys, setKeys] = useState<string[]>([]);
  const distance = ({ item }: MatchOption): Cents => Math.abs(item.amountCents - amountCents);
  const options = (query.data?.data ?? []).toSorted((a, b) => distance(a) - distance(b));
  const items = itemsFor(
    amountCents,
    options.filter(({ key }) => keys.includes(key)),
  );
  const restCents = amountCents - totalPaid(items);
  return (
    <FieldsDialog
      width={680}
      title={`${formatMoney(amountCents, locale)} · ${formatDay(date)}`}
      intro={description}
      owner={bankMovements.name}
      fields={REST_FIELDS}
      submitLabel={t('bank-movements.actions.match.label')}
      onSave={(rest) => settle(id, 'match', { ...rest, items })}
      onClose={onClose}
    >
      <Form.Item label={t('bank-movements.fields.items')} htmlFor="match-items">
        <Select
          id="match-items"
          mode="multiple"
          optionFilterProp="label"
          loading={query.isLoading}
          onChange={setKeys}
          options={options.map(({ key, label, date: day, item }) => ({
            value: key,
            label: `${formatMoney(item.amountCents, locale)} · ${label} · ${formatDay(day)}`,
          }))}
        />
      </Form.Item>
      {restCents !== 0 && (
        <InputGroup
          title={t('bank-movements.restIs', { amount: formatMoney(restCents, locale) })}
          names={['category', 'contactId']}
        />
      )}
    </FieldsDialog>
  );
}
