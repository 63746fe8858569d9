import '@fontsource-variable/inter/wght.css';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { workspace } from './app/workspace.svelte';
import './ui/style.css';

// The canvas does not redraw when a font arrives, so it waits for it.
await Promise.all([workspace.start(), document.fonts.load('13px "Inter Variable"')]);
mount(App, { target: document.body });
