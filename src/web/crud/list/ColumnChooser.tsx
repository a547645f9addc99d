import { TableOutlined } from '@ant-design/icons';
import { useAbility } from '@casl/react';
import { Button, Checkbox } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Ability } from '@domain/ability';
import { columnChoices } from '@domain/list-preferences';
import type { Resource } from '@domain/resource';
import { fieldLabel } from '@domain/texts';
import { Disclosure } from './Disclosure';

interface ColumnChooserProps {
  resource: Resource;
  shown: readonly string[];
  onChoose: (columns: string[]) => void;
}

export function ColumnChooser({ resource, shown, onChoose }: ColumnChooserProps): ReactNode {
  const { t } = useTranslation();
  const choices = columnChoices(useAbility<Ability>(), resource);
  const toggle = (name: string): void =>
    onChoose(choices.filter((each) => shown.includes(each) !== (each === name)));
  return (
    <Disclosure label={t('list.columns')} icon={<TableOutlined aria-hidden />}>
      {() => (
        <>
          <div className="disclosure-list">
            {choices.map((name) => (
              <Checkbox
                key={name}
                checked={shown.includes(name)}
                disabled={shown.length === 1 && shown[0] === name}
                onChange={() => toggle(name)}
              >
                {fieldLabel(t, resource.name, name)}
              </Checkbox>
            ))}
          </div>
          <Button onClick={() => onChoose([])}>{t('list.resetColumns')}</Button>
        </>
      )}
    </Disclosure>
  );
}
