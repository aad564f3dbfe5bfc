/** What each input of an exported graph is given. */
import type { InferenceSession, Tensor } from 'onnxruntime-web';
import type { Config } from './folder';
import type { Graph, Runtime, Tensors } from './graph';
import { floatTensor, integerTensor, onesTensor } from './tensors';

export const ENCODER_INPUTS = /^(input_ids|attention_mask)$/;

const COMMON =
  'input_ids|attention_mask|position_ids|cache_position|use_cache_branch|num_logits_to_keep';

export const CAUSAL_INPUTS = new RegExp(
  String.raw`^(${COMMON}|past_key_values\.\d+\.(key|value))$`,
);

export const DECODER_INPUTS = new RegExp(
  String.raw`^(${COMMON}|encoder_(hidden_states|attention_mask)|past_key_values\.\d+\.(en|de)coder\.(key|value))$`,
);

/** Whether a graph takes a mask for each new token. `tools/model/graph.py` writes this name. */
export const takesTokenMasks = ({ inputs }: Graph): boolean =>
  inputs.some(
    ({ name, shape }) => name === 'attention_mask' && shape[0] === 'batch_size_or_sequence_length',
  );

export interface Pass {
  /** The new tokens of each row. */
  readonly ids: readonly (readonly number[])[];
  readonly pastLength: number;
  readonly sourceLength: number;
  /** How many positions' logits are needed, counted from the end. */
  readonly kept: number;
  /** Outputs of earlier passes, under their output names. */
  readonly earlier: Tensors;
  /** With a mask for each, the rows' new tokens run side by side, after one shared past. */
  readonly masks?: BigInt64Array;
}

export function feeder(runtime: Runtime, config: Config, pass: Pass) {
  const { ids, pastLength, earlier, masks } = pass;
  const rows = ids.length;
  const positions = ids[0].map((_, index) => pastLength + index);
  const sides = masks ? [1, rows] : [rows, positions.length];

  return ({ name, type, shape }: InferenceSession.TensorValueMetadata): Tensor => {
    const integers = (values: readonly number[], dims: readonly number[]) =>
      integerTensor(runtime, type, values, dims);
    const ones = (length: number) => onesTensor(runtime, type, [rows, length]);
    switch (name) {
      case 'input_ids':
        return integers(ids.flat(), sides);
      case 'attention_mask':
        return masks
          ? new runtime.Tensor('int64', masks, [rows, masks.length / rows])
          : ones(pastLength + positions.length);
      case 'position_ids':
        return integers(
          ids.flatMap(() => positions),
          sides,
        );
      case 'cache_position':
        return integers(positions, [positions.length]);
      case 'use_cache_branch':
        return new runtime.Tensor('bool', [pastLength > 0], [1]);
      case 'num_logits_to_keep':
        return integers([pass.kept], []);
      case 'encoder_attention_mask':
        return ones(pass.sourceLength);
      case 'encoder_hidden_states':
        return earlier.last_hidden_state;
      default:
        return (
          earlier[name.replace('past_key_values', 'present')] ??
          floatTensor(runtime, type, new Uint8Array(), emptyPast(shape, rows, config))
        );
    }
  };
}

/** The graph knows best, but some leave these sizes symbolic. */
function emptyPast(shape: readonly (number | string)[], rows: number, config: Config): number[] {
  const [, heads, , size] = shape;
  const queryHeads = Number(config.num_attention_heads);
  return [
    rows,
    typeof heads === 'number' ? heads : Number(config.num_key_value_heads ?? queryHeads),
    0,
    typeof size === 'number'
      ? size
      : Number(config.head_dim ?? Number(config.hidden_size) / queryHeads),
  ];
}
