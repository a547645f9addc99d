import type { ReactNode } from 'react';
import EditPage from '@platform/web/crud/form/EditPage';
import { trips } from '../resource';
import { TripInputs } from './TripInputs';

export default function TripEditPage(): ReactNode {
  return (
    <EditPage resource={trips}>
      <TripInputs />
    </EditPage>
  );
}
