import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { totalPaid } from '@modules/payments';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { ShowFrame } from '@platform/web/crud/show/ShowFrame';
import { bankMovements } from '../resources/bank-movements';
import { ConfirmDialog } from './ConfirmDialog';
import { MatchDialog } from './MatchDialog';
import { useSettle } from './use-settle';

export default function BankMovementShowPage(): ReactNode {
  const { t } = useTranslation();
  const settle = useSettle();
  const [choosing, setChoosing] = useState(false);
  return (
    <OpenRecord resource={bankMovements}>
      {(movement) => {
        const leftCents = movement.amountCents - totalPaid([...movement.payments, ...movement.matches]);
        const choose = movement.status === 'pending' && (
          <Button type="primary" onClick={() => setChoosing(true)}>
            {t('bank-movements.choose')}
          </Button>
        );
        return (
          <>
            <ShowFrame
              resource={bankMovements}
              record={movement}
              hide={['confirm']}
              actions={choose}
              dialogs={{
                match: ({ close }) => (
                  <MatchDialog
                    movement={{ ...movement, amountCents: leftCents }}
                    settle={settle}
                    onClose={close}
                  />
                ),
              }}
            />
            {choosing && (
              <ConfirmDialog
                credit={{ ...movement, amountCents: leftCents }}
                onConfirm={(input) => settle(movement.id, 'confirm', input)}
                onClose={() => setChoosing(false)}
              />
            )}
          </>
        );
      }}
    </OpenRecord>
  );
}
