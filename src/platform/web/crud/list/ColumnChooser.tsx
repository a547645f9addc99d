import { CheckOutlined, TableOutlined } from '@ant-design/icons';
import { useAbility } from '@casl/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Ability } from '@platform/domain/ability';
import { columnChoices } from '@platform/domain/list-preferences';
import type { Resource } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import { MenuButton } from './MenuButton';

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
  const items = [
    ...choices.map((name) => ({
      key: name,
      role: 'menuitemcheckbox',
      'aria-checked': shown.includes(name),
      icon: <CheckOutlined aria-hidden />,
      label: fieldLabel(t, resource.name, name),
      disabled: shown.length === 1 && shown[0] === name,
      onClick: () => toggle(name),
    })),
    { type: 'divider' as const },
    { key: 'reset', label: t('list.resetColumns'), onClick: () => onChoose([]) },
  ];
  return (
    <MenuButton menu={{ items }} icon={<TableOutlined aria-hidden />}>
      {t('list.columns')}
    </MenuButton>
  );
}
