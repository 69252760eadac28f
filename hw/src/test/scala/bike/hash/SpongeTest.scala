package bike.hash

import bike._
import bike.fabric.Fabric
import spinal.core.sim._

import scala.util.Random

class SpongeTest extends SimSuite {
  import Reference.littleEndian
  import SpongeMode.{sha3_384, shake256}

  private lazy val portable = compile(StateProbe.expose(new Sponge(Fabric.Portable)))

  /** Enough for three blocks of SHAKE256. */
  private val ShakeWords = 40

  private class Driver(dut: Sponge, stalls: Double = 0) {
    private val traffic = new Traffic(dut.clockDomain, stalls)
    val random = new Random(1)
    dut.io.start.valid #= false
    dut.io.absorb.valid #= false
    dut.io.squeeze.ready #= false
    dut.clockDomain.waitSampling()

    def message(length: Int): Seq[Byte] = random.nextBytes(length).toSeq

    def start(mode: SpongeMode.E): Unit = {
      dut.io.start.valid #= true
      dut.io.start.payload #= mode
      dut.clockDomain.waitSampling()
      dut.io.start.valid #= false
    }

    /** Fills the rest of each short beat with noise. */
    def absorb(beats: Seq[Seq[Byte]], ends: Boolean = true): Unit =
      traffic.send(dut.io.absorb, beats.indices) { (beat, index) =>
        beat.data #= littleEndian((beats(index) ++ message(8)).take(8))
        beat.bytes #= beats(index).size
        beat.last #= (ends && index == beats.size - 1)
      }

    /** Checks the hash, and returns the cycles that it took. */
    def check(mode: SpongeMode.E, beats: Seq[Seq[Byte]]): Long = {
      val digest =
        if (mode == shake256) Reference.shake256(beats.flatten, 8 * ShakeWords)
        else Reference.sha3_384(beats.flatten)
      val expected = digest.grouped(8).map(littleEndian).toSeq
      start(mode)
      val started = Simulation.cycle
      absorb(beats)
      val words = traffic.receive(dut.io.squeeze, expected.size)(_.toBigInt)
      assert(words == expected, s"$mode of beats of ${beats.map(_.size)} bytes")
      Simulation.cycle - started
    }
  }

  private def whole(message: Seq[Byte]): Seq[Seq[Byte]] = message.grouped(8).toSeq

  private def simulate(body: Sponge => Unit): Unit = Simulation.run(portable, 1000000)(body)

  test("both hashes are right at every length up to two blocks and a lane") {
    simulate { dut =>
      val driver = new Driver(dut)
      for (length <- 1 to 280)
        Seq(shake256, sha3_384).foreach(driver.check(_, whole(driver.message(length))))
    }
  }

  private def hashesRaggedBeats(dut: Sponge): Unit = {
    val driver = new Driver(dut, stalls = 0.4)
    for (count <- 1 to 100) {
      val beats = Seq.fill(count)(driver.message(driver.random.between(1, 9)))
      Seq(shake256, sha3_384).foreach(driver.check(_, beats))
    }
  }

  test("beats of any length are packed, under stalls")(simulate(hashesRaggedBeats))

  test("the twin on Xilinx LUTs hashes alike", LongSweep) {
    Simulation.run(compile(new Sponge(Fabric.Xilinx)), 1000000)(hashesRaggedBeats)
  }

  test("a block takes 13 + 24 cycles, whatever the data") {
    simulate { dut =>
      val driver = new Driver(dut)
      def cycles(message: Seq[Byte]) = driver.check(sha3_384, whole(message))
      val base = cycles(driver.message(1541))
      assert(cycles(Seq.fill(1541)(0)) == base)
      assert(cycles(Seq.fill(1541)(-1)) == base)
      assert(cycles(driver.message(1541 + 104)) == base + 37)
    }
  }

  test("a start, at any moment, leaves nothing of the message") {
    simulate { dut =>
      val driver = new Driver(dut)
      def stateAfter(delay: Int, ends: Boolean, interrupt: () => Unit) = {
        driver.start(sha3_384)
        driver.absorb(whole(driver.message(117)), ends)
        dut.clockDomain.waitRisingEdge(delay)
        interrupt()
        dut.clockDomain.waitRisingEdge(3)
        StateProbe.read(dut)
      }
      for {
        delay <- Seq(0, 1, 10, 30, 80)
        ends <- Seq(false, true)
      } {
        def leftovers(interrupt: () => Unit) = StateProbe.differences(
          stateAfter(delay, ends, interrupt),
          stateAfter(delay, ends, interrupt)
        )
        assert(leftovers(() => ()).nonEmpty)
        assert(leftovers(() => driver.start(sha3_384)).isEmpty)
      }
    }
  }
}
