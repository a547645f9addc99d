import { Button } from 'antd';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';

interface DisclosureProps {
  label: string;
  icon: ReactNode;
  className?: string;
  buttonClassName?: string;
  loading?: boolean;
  children: (close: () => void) => ReactNode;
}

/** A button with a panel under it. The panel follows the button in the page, so Tab walks straight into it. */
export function Disclosure({
  label,
  icon,
  className = '',
  buttonClassName,
  loading,
  children,
}: DisclosureProps): ReactNode {
  const [open, setOpen] = useState(false);
  const id = useId();
  const root = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void =>
      setOpen(Boolean(root.current?.contains(target as Node)));
    for (const type of ['pointerdown', 'focusin']) document.addEventListener(type, closeIfOutside, listening);
    return () => listening.abort();
  }, [open]);

  function close(): void {
    setOpen(false);
    button.current?.focus();
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (!open || event.key !== 'Escape') return;
    event.preventDefault();
    close();
  }

  return (
    <div ref={root} className={`disclosure ${className}`} onKeyDown={closeOnEscape}>
      <Button
        ref={button}
        className={buttonClassName}
        icon={icon}
        loading={loading}
        aria-expanded={open}
        aria-controls={open ? id : undefined}
        onClick={() => setOpen(!open)}
      >
        {label}
      </Button>
      {open && (
        <div id={id} className="disclosure-panel" role="group" aria-label={label}>
          {children(close)}
        </div>
      )}
    </div>
  );
}
