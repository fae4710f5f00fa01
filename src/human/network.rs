//! The arithmetic of a network.
//!
//! Each sum is made in one fixed order, with no fused multiply-add, so that every processor and WebAssembly give the
//! same bits. Libraries of matrices choose their order by the processor.

use shakmaty::{Bitboard, Square};
use wide::f32x8;

use super::planes::{INPUT_PLANES, POLICY_PLANES, Planes};
use super::weights::{ConvBlock, Layer, Weights};

/// So many outputs are summed at once, which fills the registers of the narrowest processor.
const LANES: usize = 32;
type Lanes = [f32x8; LANES / 8];
const BATCH_NORM_EPSILON: f32 = 1e-5;

/// Three squares by three.
struct Convolution {
    inputs: usize,
    outputs: usize,
    /// By run of outputs, then by neighbour, then by input.
    weights: Vec<Lanes>,
    biases: Vec<Lanes>,
}

fn lanes(value: impl Fn(usize) -> f32) -> Lanes {
    std::array::from_fn(|part| {
        f32x8::from_array(std::array::from_fn(|lane| value(8 * part + lane)))
    })
}

impl Convolution {
    /// With its batch norm folded in.
    fn new(block: &ConvBlock, inputs: usize, outputs: usize) -> Option<Convolution> {
        let weights = block.weights.values(outputs * inputs * 9)?;
        let mut biases = block.biases.values(outputs).unwrap_or(vec![0.0; outputs]);
        let mut scales = vec![1.0; outputs];
        if block.means.len() > 0 {
            let [means, variances, gammas, betas] =
                [&block.means, &block.variances, &block.gammas, &block.betas]
                    .map(|it| it.values(outputs));
            let (means, variances, gammas, betas) = (means?, variances?, gammas?, betas?);
            for at in 0..outputs {
                scales[at] = gammas[at] / (variances[at] + BATCH_NORM_EPSILON).sqrt();
                biases[at] = (biases[at] - means[at]) * scales[at] + betas[at];
            }
        }
        let runs = || (0..outputs).step_by(LANES);
        let weight = |output: usize, input: usize, neighbour: usize| {
            scales
                .get(output)
                .map_or(0.0, |scale| scale * weights[(output * inputs + input) * 9 + neighbour])
        };
        let taps = runs()
            .flat_map(|run| (0..9 * inputs).map(move |tap| (run, tap % inputs, tap / inputs)));
        Some(Convolution {
            inputs,
            outputs,
            weights: taps
                .map(|(run, input, neighbour)| lanes(|at| weight(run + at, input, neighbour)))
                .collect(),
            biases: runs()
                .map(|run| lanes(|at| biases.get(run + at).copied().unwrap_or(0.0)))
                .collect(),
        })
    }

    /// Only the `wanted` squares are worked out.
    fn apply(&self, planes: &Planes, wanted: Bitboard) -> Planes {
        // More than half of the values are zero, and add nothing.
        let live = |values: &[f32]| {
            Vec::from_iter(values.iter().copied().enumerate().filter(|it| it.1 != 0.0))
        };
        let live = Vec::from_iter(planes.chunks(self.inputs).map(live));
        let mut result = vec![0.0; 64 * self.outputs];
        for (run, (weights, biases)) in
            self.weights.chunks(9 * self.inputs).zip(&self.biases).enumerate()
        {
            for square in wanted {
                let [mut a, mut b, mut c, mut d] = *biases;
                for (step, weights) in (0..9).zip(weights.chunks(self.inputs)) {
                    let neighbour =
                        square.file().offset(step % 3 - 1).zip(square.rank().offset(step / 3 - 1));
                    let Some((file, rank)) = neighbour else { continue };
                    for &(input, value) in &live[usize::from(Square::from_coords(file, rank))] {
                        let (weight, value) = (&weights[input], f32x8::splat(value));
                        a += weight[0] * value;
                        b += weight[1] * value;
                        c += weight[2] * value;
                        d += weight[3] * value;
                    }
                }
                let (sums, start) =
                    ([a, b, c, d].map(f32x8::to_array), usize::from(square) * self.outputs);
                let own =
                    &mut result[start + run * LANES..start + self.outputs.min((run + 1) * LANES)];
                own.copy_from_slice(&sums.as_flattened()[..own.len()]);
            }
        }
        result
    }
}

struct Dense {
    /// By output, then by input.
    weights: Vec<f32>,
    biases: Vec<f32>,
}

impl Dense {
    fn new(weights: &Layer, biases: &Layer, inputs: usize, outputs: usize) -> Option<Dense> {
        Some(Dense { weights: weights.values(inputs * outputs)?, biases: biases.values(outputs)? })
    }

    fn apply(&self, inputs: &[f32]) -> Vec<f32> {
        let sum = |(row, &bias): (&[f32], _)| {
            row.iter().zip(inputs).fold(bias, |sum, (a, b)| sum + a * b)
        };
        self.weights.chunks(inputs.len()).zip(&self.biases).map(sum).collect()
    }
}

fn rectified(mut values: Vec<f32>) -> Vec<f32> {
    values.iter_mut().for_each(|it| *it = it.max(0.0));
    values
}

/// A residual block, with squeeze and excitation.
struct Block {
    first: Convolution,
    second: Convolution,
    squeeze: Dense,
    excite: Dense,
}

impl Block {
    fn apply(&self, planes: Planes) -> Planes {
        let (all, channels) = (Bitboard::FULL, self.second.outputs);
        let mut result = self.second.apply(&rectified(self.first.apply(&planes, all)), all);
        let mean = |channel: usize| result[channel..].iter().step_by(channels).sum::<f32>() / 64.0;
        let excited = self
            .excite
            .apply(&rectified(self.squeeze.apply(&Vec::from_iter((0..channels).map(mean)))));
        let (gates, shifts) = excited.split_at(channels);
        let gates = Vec::from_iter(gates.iter().map(|it| 1.0 / (1.0 + libm::expf(-it))));
        for (values, skipped) in result.chunks_mut(channels).zip(planes.chunks(channels)) {
            for at in 0..channels {
                values[at] = (gates[at] * values[at] + shifts[at] + skipped[at]).max(0.0);
            }
        }
        result
    }
}

pub(super) struct Network {
    input: Convolution,
    blocks: Vec<Block>,
    policy_start: Convolution,
    policy_end: Convolution,
}

impl Network {
    /// `None` for a network of another shape.
    pub fn new(weights: &Weights) -> Option<Network> {
        let channels =
            Some(weights.input.weights.len() / (9 * INPUT_PLANES)).filter(|&it| it > 0)?;
        let square = |block| Convolution::new(block, channels, channels);
        let blocks = weights.residual.iter().map(|block| {
            let unit = &block.excitation;
            let squeezed = Some(unit.squeeze_biases.len()).filter(|&it| it > 0)?;
            Some(Block {
                first: square(&block.first)?,
                second: square(&block.second)?,
                squeeze: Dense::new(
                    &unit.squeeze_weights,
                    &unit.squeeze_biases,
                    channels,
                    squeezed,
                )?,
                excite: Dense::new(
                    &unit.excite_weights,
                    &unit.excite_biases,
                    squeezed,
                    2 * channels,
                )?,
            })
        });
        Some(Network {
            input: Convolution::new(&weights.input, INPUT_PLANES, channels)?,
            blocks: blocks.collect::<Option<_>>()?,
            policy_start: square(&weights.policy_start)?,
            policy_end: Convolution::new(&weights.policy_end, channels, POLICY_PLANES)?,
        })
    }

    /// The logit of each way to move from the squares `from`.
    pub fn policy(&self, input: &Planes, from: Bitboard) -> Planes {
        let start = rectified(self.input.apply(input, Bitboard::FULL));
        let tower = self.blocks.iter().fold(start, |planes, block| block.apply(planes));
        self.policy_end.apply(&rectified(self.policy_start.apply(&tower, Bitboard::FULL)), from)
    }
}
