import { useAbility } from '@casl/react';
import { useSelect } from '@refinedev/antd';
import { keepPreviousData } from '@tanstack/react-query';
import { Select, type RefSelectProps } from 'antd';
import { Suspense, use, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Ability } from '@platform/domain/ability';
import { isWritable } from '@platform/domain/fields';
import { resourceNamed } from '@platform/domain/registry';
import type { RecordMeta, Resource } from '@platform/domain/resource';
import { fold } from '@platform/domain/text';
import { toCrudFilters } from '../../providers/list-url';
import type { Filters } from '../list/use-records';
import { useDebounced } from '../use-debounced';
import type { ControlProps } from './control';
import { OptionNotesContext, useFormScope } from './form-scope';
import { QuickCreateContext, type QuickCreateDialogProps } from './quick-create-context';

function QuickCreate(props: QuickCreateDialogProps): ReactNode {
  const Dialog = use(QuickCreateContext);
  return (
    <Suspense>
      <Dialog {...props} />
    </Suspense>
  );
}

const OPTIONS_SHOWN = 20;
/** The value of the option that creates a record. No record has it as its id. */
const NEW_RECORD = -1;

type Option = { value: number; label: string };

/** Only what needs nothing but a name, such as a contact, can be created in passing. */
function nameFieldOf({ fields, title }: Resource): string | undefined {
  const required = Object.entries(fields).filter(([, field]) => field.required && isWritable(field));
  const [[name, field] = []] = required;
  return required.length === 1 && field?.kind === 'text' && title.join() === name ? name : undefined;
}

const NotedOption = ({ label, note }: { label: ReactNode; note?: string }): ReactNode => (
  <>
    {label} {note && <span className="badge badge-orange">{note}</span>}
  </>
);

interface ReferencePickerProps extends ControlProps<number> {
  /** The name of the resource to pick from. */
  to: string;
  filters?: Filters;
  /** The name of the present value where the record brought it: the account may be unable to look it up. */
  knownLabel?: string;
  placeholder?: string;
}

/** Searches on the server, so it works alike with ten rows and with a hundred thousand. */
export function ReferencePicker({
  to,
  filters,
  knownLabel,
  value,
  onChange,
  ...rest
}: ReferencePickerProps): ReactNode {
  const { t } = useTranslation();
  const ability = useAbility<Ability>();
  const readable = ability.can('read', to);
  const inForm = useFormScope().owner !== '';
  const nameField = inForm && ability.can('create', to) ? nameFieldOf(resourceNamed(to)) : undefined;
  const notes = use(OptionNotesContext)[to] ?? {};
  const select = useRef<RefSelectProps>(null);
  const [newName, setNewName] = useState<string>();
  const [used, setUsed] = useState(false);
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState<Option>();
  const q = useDebounced(typed, 200);
  const label = (picked?.value === value ? picked?.label : undefined) ?? knownLabel;
  const { query: found, defaultValueQuery } = useSelect<RecordMeta>({
    resource: to,
    optionLabel: 'label',
    filters: toCrudFilters({ ...filters, ...(q && { q }) }),
    pagination: { mode: 'server', pageSize: OPTIONS_SHOWN },
    queryOptions: { enabled: used && readable, placeholderData: keepPreviousData },
    defaultValue: value ?? undefined,
    defaultValueQueryOptions: { enabled: Boolean(value) && !label && readable },
  });
  const { data: records = [], total = 0 } = found.data ?? {};
  // Options for an earlier text stay out of reach, or Enter would pick one of them.
  const searching = typed !== q || found.isPlaceholderData || found.isLoading;
  const options: Option[] = records.map((record) => ({ value: record.id, label: record.label }));
  const wanted = typed.trim();
  if (nameField && wanted && options.every((option) => fold(option.label) !== fold(wanted)))
    options.push({ value: NEW_RECORD, label: t('list.createNamed', { name: wanted }) });

  function choose(option?: Option): void {
    setPicked(option);
    onChange?.(option?.value ?? null);
  }

  function finishCreating(created?: RecordMeta): void {
    setNewName(undefined);
    if (created) choose({ value: created.id, label: created.label });
    select.current?.focus();
  }

  return (
    <>
      <Select<Option>
        {...rest}
        ref={select}
        showSearch
        allowClear
        labelInValue
        filterOption={false}
        virtual={false}
        loading={searching}
        value={value ? { value, label: label ?? defaultValueQuery.data?.data[0]?.label ?? '…' } : undefined}
        options={searching ? [] : options}
        optionRender={({ label, value: id }) => <NotedOption label={label} note={notes[Number(id)]} />}
        labelRender={({ label, value: id }) => <NotedOption label={label} note={notes[Number(id)]} />}
        notFoundContent={searching ? t('common.loading') : t('list.noMatches')}
        popupRender={(menu) => (
          <>
            {menu}
            {!searching && total > OPTIONS_SHOWN && (
              <p className="list-note">{t('list.moreOptions', { shown: OPTIONS_SHOWN, total })}</p>
            )}
          </>
        )}
        onFocus={() => setUsed(true)}
        onSearch={setTyped}
        onOpenChange={(open) => (open ? setUsed(true) : setTyped(''))}
        onChange={(option?: Option) => (option?.value === NEW_RECORD ? setNewName(wanted) : choose(option))}
      />
      {nameField && newName && (
        <QuickCreate
          resource={resourceNamed(to)}
          presets={{ ...filters, [nameField]: newName }}
          onClose={finishCreating}
        />
      )}
    </>
  );
}
