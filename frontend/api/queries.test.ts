import { applyPushed, queryClient } from './queries';

afterEach(() => queryClient.clear());

test('a read that was overtaken by a push does not undo it', async () => {
  const queryKey = ['GET /api/overlay/state', {}];
  queryClient.setQueryData(queryKey, { title: 'Week 1', stars: 21 });
  let land;
  const queryFn = () => new Promise((resolve) => (land = resolve));
  const reading = queryClient.fetchQuery({ queryKey, queryFn });

  applyPushed('GET /api/overlay/state', (state) => ({ ...state, stars: 22 }));
  land({ title: 'Week 2', stars: 21 });
  await reading;
  expect(queryClient.getQueryData(queryKey)).toEqual({ title: 'Week 2', stars: 22 });
});
