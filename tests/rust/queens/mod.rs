mod strategies;

/// OEIS A000170, from n = 1.
const SOLUTIONS: [u64; 15] =
    [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184];
