import { Button, Dropdown, type ButtonProps, type MenuProps } from 'antd';
import { useRef, useState, type ComponentType, type ReactNode, type RefAttributes } from 'react';

type TriggerProps = Omit<ButtonProps, 'loading'> & { loading?: boolean };

interface MenuButtonProps extends TriggerProps {
  menu: MenuProps;
  as?: ComponentType<TriggerProps & RefAttributes<HTMLButtonElement>>;
}

/** A button that opens a menu. A choice closes the menu and returns the focus to the button. */
export function MenuButton({ menu, as: Trigger = Button, ...props }: MenuButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  return (
    <Dropdown
      autoFocus
      destroyOnHidden
      trigger={['click']}
      placement="bottomRight"
      menu={{ ...menu, className: 'list-menu', onClick: () => button.current?.focus() }}
      onOpenChange={setOpen}
    >
      <Trigger {...props} ref={button} aria-haspopup="menu" aria-expanded={open} />
    </Dropdown>
  );
}
