package bike.multiplier

import scala.util.Random

import bike.{Influence, Ring, SimSuite, Simulation, StateProbe}
import org.scalatest.Tag
import spinal.core.sim._

/** The tests that every multiplier passes. A suite calls these with its own configurations. */
abstract class MultiplierSuite extends SimSuite {
  private val MaxCycles = 200000000L

  /** One configuration, which is built when its first test runs. */
  final class Subject(val name: String, val config: MultiplierConfig, val tags: Tag*) {
    private lazy val compiled = compile(StateProbe.expose(config.build()))

    def check(claim: String)(body: Multiplier => Unit): Unit =
      test(s"$name $claim", tags: _*)(Simulation.run(compiled, MaxCycles)(body))
  }

  /** Every position against every single coefficient of h, which by linearity stand for all
    * operands, and every pair of positions. On the shortest ring, every h as well.
    */
  def exhaustively(subject: Subject, lengths: Seq[Int]): Unit =
    subject.check(s"is right for all small inputs at r = ${lengths.mkString(", ")}") { dut =>
      val bench = new MultiplierBench(dut)
      val source = new Random(1)
      for (r <- lengths) {
        val all = 0 until 2 * r
        val singles = all.flatMap(q => (0 until r).map(i => Job(r, Seq(q), BigInt(1) << i)))
        val pairs = all.flatMap(p => (0 to p).map(q => Job(r, Seq(p, q), Ring(r).random(source))))
        checkAlike(bench, singles)
        checkAlike(bench, pairs)
      }
      val r = lengths.min
      checkAlike(bench, (0 until 1 << r).map(h => Job(r, randomError(source, r, 3), h)))
    }

  /** Random and edge inputs for each (r, weight), on one build. */
  def atSizes(subject: Subject, sizes: Seq[(Int, Int)]): Unit = {
    subject.check("is right, in equal time, on random and edge inputs") { dut =>
      val bench = new MultiplierBench(dut)
      for ((r, weight) <- sizes) checkAlike(bench, edgeJobs(new Random(r), r, weight))
    }

    subject.check("is right under back-pressure") { dut =>
      val bench = new MultiplierBench(dut, stalls = 0.6)
      for ((r, weight) <- sizes) {
        val job = randomJob(new Random(r), r, weight)
        assert(bench.run(job).product == job.expected, s"at r = $r")
      }
    }
  }

  /** Every weight, bad input and wiping, at one length. */
  def keepsItsPromises(subject: Subject, r: Int): Unit = {
    val config = subject.config
    val weight = config.maxWeight

    test(s"${subject.name} has no path from an operand to a handshake", subject.tags: _*) {
      val ports = Influence.elaborate(config.build()).io
      val handshakes = Seq(ports.cmd, ports.positions, ports.dense).map(_.ready) ++
        Seq(ports.product.valid, ports.product.last)
      for (operand <- Seq(ports.positions.payload, ports.dense.payload)) {
        assert(Influence.reaches(operand, ports.product.fragment))
        assert(!Influence.reaches(operand, handshakes: _*))
      }
    }

    subject.check("takes every weight up to its maximum") { dut =>
      val bench = new MultiplierBench(dut)
      val source = new Random(2)
      for (weight <- 0 to weight) checkAlike(bench, Seq(randomJob(source, r, weight)))
    }

    subject.check("ignores the bits of h past r") { dut =>
      val job = randomJob(new Random(3), r, weight)
      val padded = job.copy(h = job.h | (BigInt(-1) << r))
      assert(new MultiplierBench(dut).run(padded).product == job.expected)
    }

    subject.check("reports a position out of range, in the usual time, and carries on") { dut =>
      val bench = new MultiplierBench(dut)
      val good = randomJob(new Random(4), r, weight)
      val usual = bench.run(good)
      for {
        bad <- Seq(2 * r, (1 << config.positionBits) - 1)
        at <- Seq(0, weight - 1)
      } {
        val outcome = bench.run(good.copy(positions = good.positions.updated(at, bad)))
        assert(outcome.outOfRange && outcome.totalCycles == usual.totalCycles)
        assert(bench.run(good) == usual)
      }
    }

    for (r <- Seq(r, config.maxR).distinct) wipes(subject, r)
  }

  private def wipes(subject: Subject, r: Int): Unit =
    subject.check(s"keeps nothing of a job at r = $r after its end, or after a reset") { dut =>
      val bench = new MultiplierBench(dut)
      val jobs = Seq(5, 6).map(seed => randomJob(new Random(seed), r, subject.config.maxWeight))
      def differencesAfter(use: Job => Unit): Seq[String] = {
        val states = jobs.map { job =>
          use(job)
          val state = StateProbe.read(dut)
          if (!dut.io.cmd.ready.toBoolean) reset(dut, bench)
          state
        }
        StateProbe.differences(states(0), states(1))
      }

      val cycles = bench.run(jobs.head).cycles.toInt
      assert(differencesAfter(bench.load).nonEmpty, "the probe must see a job in progress")
      assert(differencesAfter(bench.run(_)).isEmpty)
      for (delay <- Seq(0, cycles / 2, cycles - 2, cycles + 2)) {
        val remains = differencesAfter { job =>
          bench.load(job)
          dut.clockDomain.waitSampling(delay)
          reset(dut, bench)
        }
        assert(remains.isEmpty, s"after a reset $delay cycles into the product")
      }
      checkAlike(bench, jobs)
    }

  private def reset(dut: Multiplier, bench: MultiplierBench): Unit = {
    dut.clockDomain.assertReset()
    dut.clockDomain.waitRisingEdge(2)
    dut.clockDomain.deassertReset()
    bench.awaitIdle()
  }

  /** Runs jobs of one size: each must be right, and all must take the same time. */
  private def checkAlike(bench: MultiplierBench, jobs: Seq[Job]): Unit = {
    val times = jobs.map { job =>
      val outcome = bench.run(job)
      assert(outcome.product == job.expected, s"at r = ${job.r} for ${job.positions}")
      assert(!outcome.outOfRange)
      (outcome.cycles, outcome.totalCycles)
    }
    assert(times.distinct.size == 1)
  }

  private def randomError(source: Random, r: Int, weight: Int): Seq[Int] =
    Ring(2 * r).randomPositions(source, weight)

  private def randomJob(source: Random, r: Int, weight: Int): Job =
    Job(r, randomError(source, r, weight), Ring(r).random(source))

  private def edgeJobs(source: Random, r: Int, weight: Int): Seq[Job] = {
    val ring = Ring(r)
    val ends = Seq(0, r - 1, r, 2 * r - 1, r + 1, r + 63, r + 64, 2 * r - 64, 2 * r - 65)
    val atEnds = (ends.filter(q => q >= 0 && q < 2 * r) ++ randomError(source, r, weight)).distinct
    val allInE0 = ring.randomPositions(source, weight)
    val dense = Seq(BigInt(1), BigInt(1) << (r - 1), ring.ones, ring.random(source))
    dense.map(Job(r, atEnds.take(weight), _)) ++ Seq(
      Job(r, allInE0, ring.random(source)),
      Job(r, allInE0.map(_ + r), ring.random(source)),
      randomJob(source, r, weight)
    )
  }
}

object MultiplierSuite {

  /** The lengths and error weights of BIKE's three levels, and of HQC's. */
  val BikeSizes: Seq[(Int, Int)] = Seq((12323, 134), (24659, 199), (40973, 264))
  val HqcSizes: Seq[(Int, Int)] = Seq((17669, 75), (35851, 114), (57637, 149))
}
