package bike.inverter

import bike._
import org.scalatest.Tag
import spinal.core.sim._

import scala.util.Random

object InverterSuite {

  /** BIKE's three lengths and LEDAcrypt's nine. */
  val PublishedLengths: Seq[Int] =
    Seq(7187, 8237, 10883, 12323, 13109, 15373, 21011, 21611, 24659, 25603, 35339, 40973)
}

/** What every inverter must do. A suite registers these tests for each of its configurations. */
abstract class InverterSuite extends SimSuite {
  private val MaxCycles = 2000000000L

  protected class Checks(name: String, config: InverterConfig, tags: Tag*) {
    private lazy val compiled = compile(StateProbe.expose(config.build()))

    def simulate(promise: String, moreTags: Seq[Tag] = Nil)(body: Inverter => Unit): Unit =
      test(s"$name $promise", tags ++ moreTags: _*)(Simulation.run(compiled, MaxCycles)(body))

    private def assertEqualCycles(dut: Inverter, ring: Ring, operands: Seq[BigInt]): Unit = {
      val driver = new InverterDriver(dut)
      val cycles = operands.map(driver.check(ring, _)).distinct
      assert(cycles.size == 1, s"at r = ${ring.r}")
      if (InverterSuite.PublishedLengths.contains(ring.r))
        info(s"r = ${ring.r}: ${cycles.head} cycles")
    }

    def invertsEverything(lengths: Seq[Int], moreTags: Tag*): Unit =
      simulate(s"inverts every element at r = ${lengths.mkString(", ")}", moreTags) { dut =>
        for (ring <- lengths.map(Ring)) assertEqualCycles(dut, ring, BigInt(0) to ring.ones)
      }

    def invertsEdgeCases(lengths: Seq[Int], moreTags: Tag*): Unit =
      simulate(s"inverts edge cases at r = ${describe(lengths)}", moreTags) { dut =>
        for (ring <- lengths.map(Ring)) assertEqualCycles(dut, ring, edgeCases(ring))
      }

    def invertsAKey(lengths: Seq[Int], moreTags: Tag*): Unit =
      simulate(s"inverts a key and x^(r-1) at r = ${describe(lengths)}", moreTags) { dut =>
        for (ring <- lengths.map(Ring))
          assertEqualCycles(dut, ring, Seq(sparse(ring), BigInt(1) << (ring.r - 1)))
      }

    /** The lengths alternate, so that a job finds whatever a longer or shorter one left behind. */
    def toleratesStalls(lengths: Seq[Int]): Unit = simulate("tolerates stalls") { dut =>
      val driver = new InverterDriver(dut, stalls = 0.5)
      for (seed <- 1 to 3) lengths.map(Ring).foreach(ring => driver.check(ring, dense(ring, seed)))
    }

    def keepsNoSecret(r: Int): Unit = {
      val ring = Ring(r)
      val secrets = Seq(dense(ring, 1), dense(ring, 2), ring.ones)

      def assertForgotten(dut: Inverter, driver: InverterDriver)(job: BigInt => Unit): Unit = {
        val snapshots = secrets.map { secret =>
          job(secret)
          driver.awaitIdle()
          StateProbe.read(dut)
        }
        assert(snapshots.tail.flatMap(StateProbe.differences(snapshots.head, _)).isEmpty)
      }

      simulate("keeps no secret after a job") { dut =>
        val driver = new InverterDriver(dut)
        assertForgotten(dut, driver)(driver.check(ring, _))
      }

      def interruptedBy(cause: String)(drive: (Inverter, Boolean) => Unit): Unit =
        simulate(s"keeps no secret after $cause in mid-job, and then works") { dut =>
          val driver = new InverterDriver(dut)
          val cycles = driver.check(ring, secrets.head).toInt
          for (delay <- Seq(0, 1, cycles / 7, cycles / 3, cycles / 2, cycles)) {
            assertForgotten(dut, driver) { secret =>
              driver.submit(ring, secret)
              dut.clockDomain.waitRisingEdge(delay)
              drive(dut, true)
              dut.clockDomain.waitRisingEdge()
              drive(dut, false)
            }
            driver.check(ring, secrets.head)
          }
        }
      interruptedBy("a wipe")(_.io.wipe #= _)
      interruptedBy("a reset")(_.clockDomain.resetSim #= _)

      simulate("shows its secret to these tests while it works") { dut =>
        val driver = new InverterDriver(dut)
        val snapshots = secrets.take(2).map { secret =>
          driver.submit(ring, secret)
          dut.clockDomain.waitSamplingWhere(dut.io.rsp.valid.toBoolean)
          val snapshot = StateProbe.read(dut)
          dut.io.rsp.ready #= true
          driver.awaitIdle()
          dut.io.rsp.ready #= false
          snapshot
        }
        val (memories, registers) =
          StateProbe
            .differences(snapshots.head, snapshots.last)
            .partition(snapshots.head(_).size > 1)
        assert(memories.nonEmpty && registers.nonEmpty)
      }
    }
  }

  /** Simulations show equal cycles for the operands that they try; this shows it for all. */
  protected def hasNoTimingPath(config: InverterConfig): Unit =
    test("no path leads from the operand to a handshake") {
      val ports = Influence.elaborate(config.build()).io
      val handshakes = Seq(ports.cmd.ready, ports.operand.ready, ports.rsp.valid, ports.rsp.last)
      assert(Influence.reaches(ports.operand.payload, ports.rsp.word))
      assert(!Influence.reaches(ports.operand.payload, handshakes: _*))
    }

  protected def refusal(config: => InverterConfig): String =
    intercept[IllegalArgumentException](config).getMessage

  private def describe(lengths: Seq[Int]): String =
    if (lengths.size > 3) s"${lengths.min} to ${lengths.max}" else lengths.mkString(", ")

  /** A random element of odd weight. */
  private def dense(ring: Ring, seed: Int): BigInt = {
    val a = ring.random(new Random(seed))
    if (a.bitCount % 2 == 1) a else a.flipBit(0)
  }

  private def sparse(ring: Ring): BigInt =
    ring.fromPositions(ring.randomPositions(new Random(ring.r), math.sqrt(ring.r / 2.0).toInt | 1))

  /** The first three and the zero drive delta to its extremes. The last three have no inverse. */
  private def edgeCases(ring: Ring): Seq[BigInt] = Seq(
    BigInt(1),
    BigInt(1) << (ring.r - 1),
    ring.ones - 3,
    sparse(ring),
    dense(ring, 1),
    dense(ring, 2).flipBit(1),
    ring.ones,
    BigInt(0)
  )
}
