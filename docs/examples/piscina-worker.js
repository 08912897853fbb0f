export { runTask as default } from 'pairkit/tasks';
