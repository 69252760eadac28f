package bike.kem

import scala.util.Random

import bike.fabric.Fabric
import bike.kem.RandomJobs._
import bike.protocol.{JobHeader, Registers, Status}
import bike.shell.{DualClockAccelerator, Host, Result, ShellConfig}
import bike.{Influence, LongSweep, SimSuite, Simulation, StateProbe}
import org.scalatest.Tag
import spinal.core.ClockDomain
import spinal.core.sim._

class TileTest extends TileSuite(decoders = 2, wordBits = 64, readers = 2)
class WideTileTest extends TileSuite(decoders = 1, wordBits = 128, readers = 1)
class WidestTileTest extends TileSuite(decoders = 3, wordBits = 256, readers = 2, LongSweep)

/** A small tile behind the shell, on a clock of its own. */
abstract class TileSuite(decoders: Int, wordBits: Int, readers: Int, marks: Tag*) extends SimSuite {
  private val GroupSize = 11
  private val core = KemConfig.tile(
    Parameters(r = 773, d = toy.parameters.d, t = 20),
    Tile(decoders, GroupSize, wordBits),
    steps = 4,
    Fabric.Portable
  )
  private val config = ShellConfig(64, 16384, 125000, core, resultScale = 2, readers = readers)
  private lazy val design = compile(StateProbe.expose(new DualClockAccelerator(config)))

  /** The ring in which keys are grouped. */
  private val longest = toy.copy(parameters = toy.parameters.copy(r = core.maxR))

  /** A shorter ring, in which many elements have no inverse. Its errors take two rows. */
  private val short = Bike(Parameters(r = 567, d = 7, t = 20), 1L << 25, 4L << 32)

  private def simulate(body: (DualClockAccelerator, Host) => Unit): Unit =
    Simulation.run(design, maxCycles = 5000000) { dut =>
      dut.engineClockLocked #= true
      ClockDomain(dut.engineClock).forkStimulus(8)
      body(dut, new Host(dut.io, dut.clockDomain, new Random(1)))
    }

  private def framed(jobs: Seq[Job]) = jobs.zipWithIndex.map { case (job, tag) => job.framed(tag) }

  /** A job without results is a key that has no inverse, and may give anything. */
  private def assertRight(jobs: Seq[Job], results: Seq[Result]): Unit = {
    assert(results.map(result => (result.tag, result.status)) == jobs.indices.map((_, Status.Ok)))
    for (((job, result), index) <- jobs.zip(results).zipWithIndex if job.results.nonEmpty)
      assert(result.payload == job.results, s"job $index of ${jobs.map(_.kind)}")
  }

  private def keys(count: Int, source: Random, bike: Bike = longest): Seq[Job] = Seq.fill(count) {
    val (key, h) = bike.complete(randomKey(bike, source))
    val job = new Jobs(bike).publicKey(key, h.getOrElse(0))
    if (h.isEmpty) job.copy(results = Nil) else job
  }

  private def ofTile(bike: Bike, seed: Int) =
    everyKind(bike, seed).filter(job => core.kinds(job.kind))

  /** The order and the parameters are the same for every seed. */
  private def mixture(seed: Int): Seq[Job] =
    ofTile(toy, seed) ++ keys(5, new Random(seed)) ++ ofTile(short, seed) ++
      ofTile(inV52(longest), seed) ++ ofTile(longest, -seed).takeRight(1)

  test("rings that end in each piece of a word, and at both its ends, come out right", marks: _*) {
    simulate { (_, host) =>
      for (r <- (core.minR to core.maxR by 64).flatMap(r => Seq(r, r + 62)) if r <= core.maxR) {
        val jobs = ofTile(toy.copy(parameters = toy.parameters.copy(r = r)), seed = r)
        assertRight(jobs, host.run(framed(jobs)))
      }
    }
  }

  test("groups of every size give the keys that single inversions give", marks: _*) {
    simulate { (_, host) =>
      for (count <- (1 to GroupSize + 1) :+ (4 * GroupSize + 3)) {
        val jobs = keys(count, new Random(count))
        assertRight(jobs, host.run(framed(jobs), bank = count % 2))
      }
    }
  }

  test("a group takes one inversion", marks: _*) {
    simulate { (_, host) =>
      def cycles(count: Int) = host.run(framed(keys(count, new Random(1)))).map(_.cycles).max
      assert(cycles(GroupSize) < GroupSize * cycles(1) / 3)
    }
  }

  test("a key without an inverse spoils no other", marks: _*) {
    val even = longest.copy(parameters = longest.parameters.copy(d = 14))
    val source = new Random(1)
    val doubtful = keys(12, source, short)
    assert(doubtful.map(_.results.isEmpty).distinct.size == 2)
    val jobs = keys(3, source) ++ keys(1, source, even) ++ keys(3, source) ++ doubtful
    simulate((_, host) => assertRight(jobs, host.run(framed(jobs))))
  }

  test("a refused job in the middle of a group spoils no other", marks: _*) {
    val jobs = keys(7, new Random(1))
    val sent = framed(jobs)
    val bad = sent(3).copy(overridden = Map(JobHeader.d -> 0))
    simulate { (_, host) =>
      val results = host.run(sent.patch(3, Seq(bad), 0) :+ bad)
      assert(Seq(results(3), results.last).map(_.status).distinct == Seq(Status.BadWeight))
      assertRight(jobs, results.init.patch(3, Nil, 1))
    }
  }

  test(
    "jobs of all kinds, both versions and three rings share the tile, in both banks at once",
    marks: _*
  ) {
    simulate { (_, host) =>
      for (round <- 1 to 4) {
        val jobs = Seq(0, 1).map(bank => new Random(round).shuffle(mixture(2 * round + bank)))
        val batches = Seq(0, 1).map(bank => host.start(bank, framed(jobs(bank))))
        for (bank <- Seq(0, 1)) {
          assertRight(jobs(bank), host.results(bank, batches(bank)))
          host.acknowledge(bank)
        }
      }
    }
  }

  /** What `steps` notes in two runs on different secrets. */
  private def twice[T](steps: (DualClockAccelerator, Host, Int) => T): (T, T) = {
    val noted = for (seed <- Seq(1, 2)) yield {
      var value = Option.empty[T]
      simulate((dut, host) => value = Some(steps(dut, host, seed)))
      value.get
    }
    (noted.head, noted.last)
  }

  test(
    "other secrets take the same cycles, and neither a batch nor a reset leaves a trace",
    marks: _*
  ) {
    val ((cycles, busy, states), (otherCycles, otherBusy, otherStates)) = twice {
      (dut, host, seed) =>
        val jobs = framed(mixture(seed))
        val cycles = host.run(jobs).map(_.cycles)
        val afterBatch = StateProbe.read(dut)
        val (busy, afterResets) = Seq(300, 1500, 4000, 7000).map { moment =>
          host.start(1, jobs)
          dut.clockDomain.waitSampling(moment)
          val busy = StateProbe.read(dut)
          host.write(Registers.Reset, 0)
          host.awaitReset()
          (busy, StateProbe.read(dut))
        }.unzip
        (cycles, busy.last, afterBatch +: afterResets)
    }
    assert(cycles == otherCycles)
    assert(StateProbe.differences(busy, otherBusy).nonEmpty, "the probe must see a job")
    assert(states.zip(otherStates).flatMap((StateProbe.differences _).tupled).distinct == Nil)
  }

  test(
    "an acknowledged batch leaves no trace, although the next one kept the decoders busy",
    marks: _*
  ) {
    val ((state, stillBusy), (other, _)) = twice { (dut, host, seed) =>
      def decodings(seed: Int, count: Int) = {
        val source = new Random(seed)
        framed(Seq.fill(count) {
          new Jobs(toy).decode(randomKey(toy, source), toy.ring.random(source), (0, 0))
        })
      }
      val (first, second) = (host.load(0, decodings(seed, 6)), host.load(1, decodings(0, 24)))
      host.ring(0, first)
      host.ring(1, second)
      host.results(0, first)
      host.acknowledge(0)
      (StateProbe.read(dut), dut.io.working.toBoolean)
    }
    assert(stillBusy)
    assert(StateProbe.differences(state, other) == Nil)
  }

  test("no path leads from an operand to a handshake of any port", marks: _*) {
    val ports = Influence.elaborate(core.build()).io
    val handshakes = ports.flatMap(p => Seq(p.job.ready, p.operands.ready, p.results.valid)).toSeq
    for (secret <- ports.map(_.operands.word)) {
      assert(Influence.reaches(secret, ports.head.results.payload))
      assert(!Influence.reaches(secret, handshakes: _*))
    }
  }

  test("keys are grouped only in rings where every odd weight has an inverse", marks: _*) {
    def rings(r: Int) =
      KemConfig.tile(Parameters(r, 15, 6), Tile(1, 2), steps = 4, Fabric.Portable).groupRings
    assert(rings(40973).sorted == Seq(12323, 24659, 40973))
    assert(rings(587) == Seq(587))
    // 2 has order 20 modulo 165, and 119 modulo the prime 239.
    assert(rings(165) == Nil && rings(239) == Nil)
  }
}
