package bike.shell

import scala.util.Random

import bike.cores.RingCoreConfig
import bike.inverter.DivstepConfig
import bike.multiplier.LaneMultiplierConfig
import bike.protocol.Protocol.WordBits
import bike.protocol.{BankState, Kind, Registers}
import bike.{Ring, SimSuite, Simulation, StateProbe}
import spinal.core.ClockDomain
import spinal.core.sim._

/** Two ring cores behind the shell, on clocks much slower and much faster than the bus's. */
class CrossingTest extends SimSuite {
  private val ring = Ring(269)
  private val core = RingCoreConfig(
    DivstepConfig(1187, stepsPerSweep = 16),
    LaneMultiplierConfig(1187, maxWeight = 40, lanes = 2)
  )
  private lazy val design =
    compile(
      StateProbe.expose(new DualClockAccelerator(ShellConfig(64, 4096, 125000, core, cores = 2)))
    )

  private def simulate(enginePeriod: Int)(body: (DualClockAccelerator, Host) => Unit): Unit =
    Simulation.run(design, maxCycles = 2000000) { dut =>
      dut.engineClockLocked #= true
      ClockDomain(dut.engineClock).forkStimulus(enginePeriod)
      body(dut, new Host(dut.io, dut.clockDomain, new Random(1)))
    }

  private def products(random: Random): Seq[Job] =
    Seq.fill(5)(
      Job.random(random, Kind.Multiply, ring.r, d = 0, t = 40).copy(tag = 1, slope = 0, offset = 0)
    )

  private def assertRight(jobs: Seq[Job], results: Seq[Result]): Unit =
    for ((job, result) <- jobs.zip(results)) {
      val (e0, e1) = job.operands.head.map(_.toInt).partition(_ < ring.r)
      val h = ring.fromWords(job.operands.last, WordBits)
      val expected = ring.fromPositions(e0) ^ ring.multiplySparse(h, e1.map(_ - ring.r))
      assert(result.payload == ring.toWords(expected, WordBits))
    }

  for (period <- Seq(2, 8, 14, 158)) {
    val clocks = s"an engine cycle of ${period.toDouble / Simulation.Period} bus cycles"

    test(s"jobs come out right, and neither they nor a reset leave a trace: $clocks") {
      val states = for (seed <- Seq(1, 2)) yield {
        var states = Seq.empty[Map[String, Seq[BigInt]]]
        simulate(period) { (dut, host) =>
          val random = new Random(seed)
          for (moment <- Seq(1, 60, 150, 400)) {
            host.start(1, products(random))
            dut.clockDomain.waitSampling(moment)
            host.write(Registers.Reset, 0)
            host.awaitReset()
            states :+= StateProbe.read(dut)

            val jobs = products(random)
            assertRight(jobs, host.run(jobs))
            states :+= StateProbe.read(dut)
          }
        }
        states
      }
      assert(
        states.head.zip(states.last).flatMap((StateProbe.differences _).tupled).distinct == Nil
      )
    }
  }

  test("a clock that loses its lock for a moment of a batch resets the board, which then goes on") {
    simulate(14) { (dut, host) =>
      for (moment <- 1 to 801 by 100) {
        host.start(0, products(new Random(moment)))
        dut.clockDomain.waitSampling(moment)
        dut.engineClockLocked #= false
        dut.clockDomain.waitSampling(3)
        dut.engineClockLocked #= true
        dut.clockDomain.waitSampling(3)
        assert(host.status(Registers.Status.resetting) == 1)
        host.awaitReset()
        assert(host.state(0) == BankState.Idle)
      }
      val jobs = products(new Random(1))
      assertRight(jobs, host.run(jobs))
    }
  }

  test("while the engines' clock is not locked, the shell answers and stays in a reset") {
    simulate(14) { (dut, host) =>
      dut.engineClockLocked #= false
      dut.clockDomain.waitSampling(5000)
      assert(host.state(0) == BankState.Wiping)
      dut.engineClockLocked #= true
      host.awaitReset()
      val jobs = products(new Random(1))
      assertRight(jobs, host.run(jobs))
    }
  }
}
