import type { ReactNode } from 'react';
import { trips } from '@domain/resources/production/trips';
import EditPage from '@web/crud/form/EditPage';
import { TripInputs } from './TripInputs';

export default function TripEditPage(): ReactNode {
  return (
    <EditPage resource={trips}>
      <TripInputs />
    </EditPage>
  );
}
