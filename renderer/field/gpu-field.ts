import { suitsFloat32, type Field } from '#shared/field/field';
import type { Grid } from '#shared/maps/grid';
import { checkGoals } from '#shared/maps/places';
import { GridMoves } from '#shared/search/spaces/grid-moves';
import { relax, tiling } from './relaxation';

/** A smaller map takes the worker little longer than a device and a shader take to set up. An estimate. */
const LEAST_CELLS = 1024 * 1024;
const SOFTWARE = /swiftshader|llvmpipe|lavapipe|software|basic render|\bwarp\b/i;

/** Both are for testing the shader where there is no GPU. */
export interface GpuOptions {
  allowSoftware?: boolean;
  leastCells?: number;
}

/**
 * The flow field by a compute shader, or null if the worker should compute it instead.
 * It rejects only when the signal aborts, with the signal's reason.
 */
export async function gpuField(
  grid: Grid,
  goals: number[],
  signal: AbortSignal,
  { allowSoftware = false, leastCells = LEAST_CELLS }: GpuOptions = {},
): Promise<Field | null> {
  signal.throwIfAborted();
  if (grid.cells.length < leastCells) return null;
  const began = performance.now();
  let device: GPUDevice | null = null;
  try {
    device = await deviceFor(grid, allowSoftware);
    signal.throwIfAborted();
    if (!device) return null;
    const moves = new GridMoves(grid);
    if (!suitsFloat32(moves) || !suits64Bits(moves)) return null;
    const found = await relax(device, moves, checkGoals(grid, goals), signal);
    signal.throwIfAborted();
    return { ...found, ms: performance.now() - began, processor: 'gpu' };
  } catch (error) {
    signal.throwIfAborted();
    console.warn('The flow field is left to the worker:', error);
    return null;
  } finally {
    device?.destroy();
  }
}

async function deviceFor(grid: Grid, allowSoftware: boolean): Promise<GPUDevice | null> {
  const adapter = await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) return null;
  const { isFallbackAdapter, vendor, architecture, description } = adapter.info;
  if (!allowSoftware && (isFallbackAdapter || SOFTWARE.test(`${vendor} ${architecture} ${description}`)))
    return null;

  const { maxBufferSize, maxStorageBufferBindingSize, maxComputeWorkgroupsPerDimension } = adapter.limits;
  if (8 * grid.cells.length > Math.min(maxBufferSize, maxStorageBufferBindingSize)) return null;
  if (tiling(grid).listLength > maxComputeWorkgroupsPerDimension) return null;
  return adapter.requestDevice({
    requiredLimits: { maxBufferSize, maxStorageBufferBindingSize, maxComputeWorkgroupsPerDimension },
  });
}

/** Whether even a way through every cell, on the dearest terrain, can be counted in quanta. */
function suits64Bits({ grid, costs, dearest, quantum }: GridMoves): boolean {
  return (costs[2 * dearest + 1] / quantum) * grid.cells.length < 2 ** 63;
}
