//! Times mcl and blst in the protocol of timers.ts, on the operations that calls.c names.
//! Points are affine, except the operands of the group law and of encoding.
mod with_blst;
mod with_mcl;

/// Longer lists repeat their points, but not their scalars.
const DISTINCT_POINTS: usize = 256;

type Call = Box<dyn FnMut()>;

fn list<T: Clone>(size: usize, item: impl Fn(usize) -> T) -> Vec<T> {
    let distinct: Vec<T> = (0..size.min(DISTINCT_POINTS)).map(item).collect();
    distinct.iter().cycle().take(size).cloned().collect()
}

/// The group, the call and the size.
fn parse(operation: &str) -> (&str, &str, usize) {
    match operation {
        "pairing" => ("GT", "pairing", 1),
        "product" => ("GT", "pairing_product", 20),
        _ => match operation.split(['.', ':']).collect::<Vec<_>>()[..] {
            [group, call, size] => (group, call, size.parse().unwrap()),
            _ => panic!("not an operation: {operation}"),
        },
    }
}

fn nanoseconds() -> i64 {
    let mut now = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut now) };
    now.tv_sec * 1_000_000_000 + now.tv_nsec
}

fn main() {
    println!("bls12-381/mcl bn254/mcl bn254n/mcl bls12-381/blst");
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let [curve, contender, operation, count] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("not a request: {line}");
        };
        let (group, call, size) = parse(operation);
        let Some(mut run) = (match contender {
            "mcl" => with_mcl::find(curve, group, call, size),
            _ => with_blst::find(group, call, size),
        }) else {
            println!("NaN");
            continue;
        };
        let start = nanoseconds();
        for _ in 0..count.parse::<u32>().unwrap() {
            run();
        }
        println!("{}", nanoseconds() - start);
    }
}
