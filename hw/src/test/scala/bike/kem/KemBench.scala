package bike.kem

import bike.cores.{Core, JobKind}
import bike.protocol.{Kind, Protocol, Section}
import bike.{Ring, Simulation, Traffic, shell}
import spinal.core.sim._

/** A job as the core sees it, with the results that it must give. */
final case class Job(kind: Kind, bike: Bike, operands: Seq[BigInt], results: Seq[BigInt]) {

  /** The same job as the host sends it. */
  def framed(tag: Int): shell.Job = {
    import bike.parameters.{d, r, t}
    val sizes = kind.operands.map {
      case (_, Section.Block)          => Protocol.BlockWords
      case (_, Section.KeyPositions)   => 2 * d
      case (_, Section.ErrorPositions) => t
      case _                           => r / Protocol.WordBits + 1
    }
    val sections =
      sizes.lazyZip(sizes.scanLeft(0)(_ + _)).map((n, at) => operands.slice(at, at + n))
    shell.Job(kind, r, d, t, sections, tag, bike.slope, bike.offset, bike.margin.sum)
  }
}

/** Builds jobs from the model's values. */
final class Jobs(bike: Bike) {
  private def element(a: BigInt) = bike.ring.toWords(a, 64)
  private def block(a: BigInt) = Ring(256).toWords(a, 64)
  private def positions(key: SecretKey) = (key.h0 ++ key.h1).map(BigInt(_))

  def invert(a: BigInt, inverse: BigInt): Job = Job(Kind.Invert, bike, element(a), element(inverse))

  def multiply(e: Seq[Int], h: BigInt, product: BigInt): Job =
    Job(Kind.Multiply, bike, e.map(BigInt(_)) ++ element(h), element(product))

  def decode(key: SecretKey, c0: BigInt, e: (BigInt, BigInt)): Job = {
    val kind = if (bike.margin.isEmpty) Kind.Decode else Kind.DecodeV5_2
    Job(kind, bike, positions(key) ++ element(c0), element(e._1) ++ element(e._2))
  }

  def publicKey(key: SecretKey, h: BigInt): Job =
    Job(Kind.PublicKey, bike, positions(key), element(h))

  def keygen(seed: BigInt, h: BigInt): Job = Job(Kind.Keygen, bike, block(seed), element(h))

  def encaps(h: BigInt, m: BigInt, sent: Ciphertext, secret: BigInt): Job = {
    val results = element(sent.c0) ++ block(sent.c1) ++ block(secret)
    Job(
      if (bike.margin.isEmpty) Kind.Encaps else Kind.EncapsV5_2,
      bike,
      block(m) ++ element(h),
      results
    )
  }

  def decaps(key: SecretKey, received: Ciphertext, secret: BigInt): Job = {
    val operands = positions(key) ++ block(key.sigma) ++ element(received.c0) ++ block(received.c1)
    if (bike.margin.isEmpty) Job(Kind.Decaps, bike, operands, block(secret))
    else Job(Kind.DecapsV5_2, bike, operands ++ block(key.mu), block(secret))
  }

  /** Keygen, encaps and decaps, from the first seed that `draw` gives whose h0 has an inverse.
    *
    * @param sureToDecode
    *   expect the sender's secret, and spare the model its decoding
    */
  def exchange(draw: () => BigInt, sureToDecode: Boolean = false): Seq[Job] = {
    val seeds = Iterator.continually(draw())
    val (seed, key, h) = seeds
      .map(seed => (seed, bike.keygen(seed, draw())))
      .collect { case (seed, (key, Some(h))) =>
        (seed, key, h)
      }
      .next()
    val m = draw()
    val (ciphertext, secret) = bike.encaps(h, m)
    Seq(
      keygen(seed, h),
      encaps(h, m, ciphertext, secret),
      decaps(key, ciphertext, if (sureToDecode) secret else bike.decaps(key, ciphertext))
    )
  }
}

/** When the core took each operand, gave each result and was ready again, in cycles from the job's
  * start. With the results themselves, that is all that the shell can see.
  */
final case class Timing(operands: Seq[Long], results: Seq[Long], ready: Long) {

  /** From the last operand to the first result. */
  def cycles: Long = results.head - operands.last
}

/** Runs jobs on a core. */
final class KemBench(dut: Core, stalls: Double = 0) {
  private val port = dut.io.head

  private val clock = dut.clockDomain
  private val traffic = new Traffic(clock, stalls)

  Seq(port.job.valid, port.job.batch, port.operands.valid, port.operands.closes, port.results.ready)
    .foreach(_ #= false)
  awaitIdle()

  def awaitIdle(): Unit = clock.waitSamplingWhere(port.job.ready.toBoolean)

  def reset(): Unit = {
    clock.assertReset()
    clock.waitRisingEdge(2)
    clock.deassertReset()
    awaitIdle()
  }

  /** Starts a job and sends its operands. Gives the cycle in which each was taken. */
  def load(job: Job): Seq[Long] = {
    traffic.send(port.job, Seq(job.bike)) { (header, bike) =>
      header.kind #= JobKind.of(job.kind)
      header.r #= bike.parameters.r
      header.d #= bike.parameters.d
      header.t #= bike.parameters.t
      header.slope #= bike.slope
      header.offset #= bike.offset
      Option(header.margin).foreach(_ #= bike.margin.sum)
    }
    val taken = job.operands.map { operand =>
      traffic.send(port.operands, Seq(operand))(_.word #= _)
      Simulation.cycle
    }
    port.operands.word #= 0
    taken
  }

  /** Runs a job until the core is idle again, and gives its results unchecked. */
  def run(job: Job): (Seq[BigInt], Timing) = {
    val began = Simulation.cycle
    val taken = load(job)
    val (words, sent) =
      traffic
        .receive(port.results, job.results.size)(word => (word.toBigInt, Simulation.cycle))
        .unzip
    awaitIdle()
    (words, Timing(taken.map(_ - began), sent.map(_ - began), Simulation.cycle - began))
  }

  def check(job: Job, description: String = ""): Timing = {
    val (words, timing) = run(job)
    assert(words == job.results, s"wrong ${job.kind} at ${job.bike.parameters} $description")
    timing
  }
}
