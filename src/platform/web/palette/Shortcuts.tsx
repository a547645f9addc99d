import { Modal } from 'antd';
import { Fragment, useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { paletteKeys } from './palette-keys';

const TYPING_OR_BUSY =
  'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable], [role=dialog]';

/** By character and not by key: `?` is on a different one in each keyboard layout. */
export function useQuestionMark(onPress: () => void): void {
  useEffect(() => {
    function listen(event: KeyboardEvent): void {
      if (event.key !== '?' || event.metaKey || (event.ctrlKey && !event.altKey)) return;
      if (event.target instanceof Element && event.target.closest(TYPING_OR_BUSY)) return;
      event.preventDefault();
      onPress();
    }
    window.addEventListener('keydown', listen);
    return () => window.removeEventListener('keydown', listen);
  }, [onPress]);
}

export function Shortcuts({ open, onClose }: { open: boolean; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const groups: [title: string, lines: [keys: string[], meaning: string][]][] = [
    [
      t('palette.shortcuts.anywhere'),
      [
        [[paletteKeys()], t('palette.shortcuts.palette')],
        [['?'], t('palette.shortcuts.help')],
        [['Esc'], t('palette.shortcuts.close')],
      ],
    ],
    [
      t('palette.shortcuts.inPalette'),
      [
        [['↓', '↑'], t('palette.shortcuts.entries')],
        [['Enter'], t('palette.shortcuts.choose')],
      ],
    ],
    [
      t('palette.shortcuts.inTables'),
      [
        [['↓', 'j'], t('palette.shortcuts.nextRow')],
        [['↑', 'k'], t('palette.shortcuts.previousRow')],
        [['Enter'], t('palette.shortcuts.openRow')],
        [['x'], t('palette.shortcuts.selectRow')],
        [['/'], t('palette.shortcuts.search')],
      ],
    ],
  ];
  return (
    <Modal open={open} title={t('palette.shortcuts.title')} footer={null} onCancel={onClose} destroyOnHidden>
      {groups.map(([title, lines]) => (
        <section key={title} className="shortcuts">
          <h2>{title}</h2>
          <dl>
            {lines.map(([keys, meaning]) => (
              <Fragment key={meaning}>
                <dt>
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dt>
                <dd>{meaning}</dd>
              </Fragment>
            ))}
          </dl>
        </section>
      ))}
    </Modal>
  );
}
