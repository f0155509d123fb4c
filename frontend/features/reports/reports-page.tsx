import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { ShowList } from './show-list';
import { ShowReport } from './show-report';

export default function ReportsPage(): ReactNode {
  const { id } = useParams();
  return id ? <ShowReport id={id} /> : <ShowList />;
}
