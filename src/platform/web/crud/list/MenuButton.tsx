import { Button, Dropdown, type ButtonProps, type MenuProps } from 'antd';
import { useRef, useState, type ReactNode } from 'react';

/** A button that opens a menu. A choice closes the menu and returns the focus to the button. */
export function MenuButton({ menu, ...props }: ButtonProps & { menu: MenuProps }): ReactNode {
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
      <Button {...props} ref={button} aria-haspopup="menu" aria-expanded={open} />
    </Dropdown>
  );
}
