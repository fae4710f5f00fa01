//! The parts of Lc0's `net.proto` that a policy needs.

use prost::Message;

#[derive(Message)]
pub(super) struct Net {
    #[prost(message, required, tag = "10")]
    pub weights: Weights,
}

#[derive(Clone, PartialEq, Message)]
pub(super) struct Weights {
    #[prost(message, required, tag = "1")]
    pub input: ConvBlock,
    #[prost(message, repeated, tag = "2")]
    pub residual: Vec<Residual>,
    #[prost(message, required, tag = "11")]
    pub policy_start: ConvBlock,
    #[prost(message, required, tag = "3")]
    pub policy_end: ConvBlock,
}

#[derive(Clone, PartialEq, Message)]
pub(super) struct Residual {
    #[prost(message, required, tag = "1")]
    pub first: ConvBlock,
    #[prost(message, required, tag = "2")]
    pub second: ConvBlock,
    #[prost(message, required, tag = "3")]
    pub excitation: Excitation,
}

/// A convolution has biases or a batch norm.
#[derive(Clone, PartialEq, Message)]
pub(super) struct ConvBlock {
    #[prost(message, required, tag = "1")]
    pub weights: Layer,
    #[prost(message, required, tag = "2")]
    pub biases: Layer,
    #[prost(message, required, tag = "3")]
    pub means: Layer,
    #[prost(message, required, tag = "4")]
    pub variances: Layer,
    #[prost(message, required, tag = "5")]
    pub gammas: Layer,
    #[prost(message, required, tag = "6")]
    pub betas: Layer,
}

#[derive(Clone, PartialEq, Message)]
pub(super) struct Excitation {
    #[prost(message, required, tag = "1")]
    pub squeeze_weights: Layer,
    #[prost(message, required, tag = "2")]
    pub squeeze_biases: Layer,
    #[prost(message, required, tag = "3")]
    pub excite_weights: Layer,
    #[prost(message, required, tag = "4")]
    pub excite_biases: Layer,
}

/// Numbers of 16 bits, spread between two bounds.
#[derive(Clone, PartialEq, Message)]
pub(super) struct Layer {
    #[prost(float, tag = "1")]
    least: f32,
    #[prost(float, tag = "2")]
    most: f32,
    #[prost(bytes = "vec", tag = "3")]
    numbers: Vec<u8>,
}

impl Layer {
    /// `None` unless there are exactly so many, all finite.
    pub fn values(&self, count: usize) -> Option<Vec<f32>> {
        let range = Some(self.most - self.least).filter(|it| it.is_finite())?;
        let value = |&pair| {
            self.least + range * (f32::from(u16::from_le_bytes(pair)) / f32::from(u16::MAX))
        };
        (self.numbers.len() == 2 * count)
            .then(|| self.numbers.as_chunks().0.iter().map(value).collect())
    }

    pub fn len(&self) -> usize {
        self.numbers.len() / 2
    }
}
