import type { ReactNode } from 'react';
import { trips } from '../resource';
import EditPage from '@platform/web/crud/form/EditPage';
import { TripInputs } from './TripInputs';

export default function TripEditPage(): ReactNode {
  return (
    <EditPage resource={trips}>
      <TripInputs />
    </EditPage>
  );
}
