import { Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { invoices } from '@modules/invoices';
import { formatMoney } from '@platform/domain/numbers';
import type { ControlProps } from '@platform/web/crud/form/control';
import { useRecords } from '@platform/web/crud/list/use-records';
import { useDebounced } from '@platform/web/crud/use-debounced';
import { useReader } from '@platform/web/runtime';

const OPTIONS_SHOWN = 20;

export type InvoiceOption = { value: number; label: string };

interface OpenInvoicePickerProps extends ControlProps<number> {
  /** The invoices that the form opened with, which may be paid already. */
  known: InvoiceOption[];
}

/** The invoices on which something is owed, each with its customer and that amount. */
export function OpenInvoicePicker({ known, value, onChange, ...rest }: OpenInvoicePickerProps): ReactNode {
  const { t, locale } = useReader();
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState<InvoiceOption>();
  const q = useDebounced(typed, 200);
  const filters = { view: 'outstanding', ...(q && { q }) };
  const { records = [], total, query } = useRecords(invoices, { filters, pageSize: OPTIONS_SHOWN });
  // Options for an earlier text stay out of reach, or Enter would pick one of them.
  const searching = typed !== q || query.isPlaceholderData || query.isLoading;
  const options = records.map(({ id, code, customer, outstandingCents }) => ({
    value: id,
    label: `${code} · ${customer?.name}`,
    owed: t('bank-movements.owed', { amount: formatMoney(outstandingCents, locale) }),
  }));
  return (
    <Select<InvoiceOption, (typeof options)[number]>
      {...rest}
      showSearch
      labelInValue
      filterOption={false}
      virtual={false}
      loading={searching}
      value={[picked, ...known].find((option) => option?.value === value)}
      options={searching ? [] : options}
      optionRender={({ data }) => (
        <div className="open-invoice">
          {data.label} <span className="muted">{data.owed}</span>
        </div>
      )}
      popupRender={(menu) => (
        <>
          {menu}
          {total > records.length && (
            <p className="muted open-invoices-more">
              {t('bank-movements.moreInvoices', { shown: records.length, total })}
            </p>
          )}
        </>
      )}
      notFoundContent={searching ? t('common.loading') : t('list.noMatches')}
      onSearch={setTyped}
      onOpenChange={(open) => open || setTyped('')}
      onChange={(option) => {
        setPicked(option);
        onChange?.(option.value);
      }}
    />
  );
}
