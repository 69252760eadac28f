package bike.shell

import bike.Simulation
import bike.protocol.Protocol.{BarBytes, LineBytes}
import bike.protocol.Registers._
import bike.protocol.{BankState, Kind, Registers}
import bike.shell.ShellSuite._
import spinal.core.sim._

/** What the XDMA IP and its kernel driver need of the two buses and the interrupt. */
class BusTest extends ShellSuite {
  test("the registers describe the board") {
    simulate(Narrow) { bench =>
      val registers = Seq(Magic, Version, Features, RingLimits, WeightLimits, BankSize, ClockKhz)
      val expected = Seq(0x454b4942, 1, 0x10006, 1001 << 16 | 5, 31 << 16 | 20, 0x800080, 60000)
      assert(registers.map(bench.host.read) == expected)

      val words =
        (0 until Image.length).map(at => bench.host.bus.readRegister(Image.offset + 4 * at))
      val name = words.flatMap(word => (0 until 4).map(at => (word >> 8 * at & 0xff).toInt.toChar))
      assert(name.mkString == "custom".padTo(32, '\u0000'))
      bench.dut.io.temperature #= 5170
      assert(bench.host.read(Temperature) == 5170)
    }
  }

  test("every register address answers in two cycles, when busy and in a reset") {
    simulate(Narrow) { bench =>
      import bench.host
      def promptly[T](access: => T): T = {
        val before = Simulation.cycle
        val answer = access
        assert(Simulation.cycle - before <= 2)
        answer
      }
      def sweep(): Unit = for (offset <- 0 until BarBytes by 4) {
        val value = promptly(host.bus.readRegister(offset))
        if (
          !Registers.all.exists(known => 0 until 4 * known.length contains offset - known.offset)
        ) {
          assert(value == 0)
          promptly(host.bus.writeRegister(offset, BigInt("ffffffff", 16)))
        }
      }
      host.bus.stalls = 0
      bench.holdResults = true
      host.start(0, Seq(bench.job(Kind.Invert)))
      sweep()
      assert(host.read(Status) == BankState.Busy.code, "no access had an effect")
      bench.holdWipes = true
      host.write(Reset, 0)
      sweep()
      assert(host.status(Status.resetting) == 1)
    }
  }

  test("a stalled read of a running counter holds steady, and the counter stops with the batch") {
    simulate(Narrow) { bench =>
      import bench.host
      bench.holdResults = true
      host.start(0, Seq(bench.job(Kind.Invert)))
      host.bus.stalls = 0.9
      val counts = Seq.fill(20)(host.read(Cycles))
      assert(counts == counts.distinct.sorted)
      bench.holdResults = false
      host.await(0, BankState.Done)
      assert(host.read(Cycles) == host.read(Cycles))
    }
  }

  test("a register write with a strobe missing does nothing") {
    simulate(Narrow) { bench =>
      for (strobes <- 0 until 0xf) bench.host.bus.writeRegister(Owner.offset, 1, strobes)
      assert(bench.host.read(Owner) == 0)
    }
  }

  test("wrapping, fixed and 256-beat bursts reach the right rows") {
    simulate(Usual) { bench =>
      import bench.host
      val bytes = Usual.busBytes
      val job = bench.job(Kind.Invert)
      val rows = job.bytes.grouped(bytes).map(_.zipWithIndex.map(_.swap).toMap).toSeq
      val noise = (0 until bytes).map(_ -> 0x77.toByte).toMap
      host.bus.writeBursts(
        Seq(
          Burst(0, 256, bytes) -> Seq.fill(256)(noise),
          Burst(2 * bytes, 4, bytes, Burst.Wrapping) -> Seq(rows(2), rows(3), rows(0), noise),
          Burst(bytes, 3, bytes, Burst.Fixed) -> Seq(noise, rows(1), Map.empty)
        )
      )
      host.ring(0, Geometry(1, 1, 1))
      assertRan(Seq(job), host.results(0, Geometry(1, 1, 1)))

      val at = host.resultsAt(0)
      val result = host.bus.readBursts(Seq(Burst(at, 256, bytes)))
      assert(result.take(4).flatten == host.bus.read(at, LineBytes))
      val wrapped = host.bus.readBursts(Seq(Burst(at + 3 * bytes, 4, bytes, Burst.Wrapping)))
      assert(wrapped == Seq(3, 0, 1, 2).map(result))
      assert(host.bus.readBursts(Seq(Burst(at, 2, bytes, Burst.Fixed))) == Seq(0, 0).map(result))
    }
  }

  test("bursts that are open at a soft reset run to their end") {
    simulate(Usual) { bench =>
      import bench.host
      val jobs = Seq.fill(20)(bench.job(Kind.Decode, r = 1001))
      host.results(0, host.start(0, jobs))
      val transfers = Seq(
        fork(assert(host.bus.read(host.resultsAt(0), 4096).takeRight(2048).forall(_ == 0))),
        fork(host.bus.write(host.jobsAt(1), Seq.fill(4096)(1.toByte)))
      )
      bench.pause(30)
      host.write(Reset, 0)
      assert(!transfers.exists(_.isDone))
      transfers.foreach(_.join())
      host.awaitReset()
      assertRan(jobs, host.run(jobs, bank = 1))
    }
  }

  private class Line(bench: Bench) {
    private val pins = bench.dut.io.host
    private var before = false
    var rises = 0
    private var lowCycles = 0

    bench.dut.clockDomain.onSamplings {
      if (pins.interruptRequest.toBoolean && !before) {
        assert(lowCycles >= 16, s"the request was low for only $lowCycles cycles")
        rises += 1
      }
      before = pins.interruptRequest.toBoolean
      lowCycles = if (before) 0 else lowCycles + 1
    }

    def settlesHigh: Boolean = {
      bench.pause(50)
      before
    }

    def acknowledgeAsIp(): Unit = {
      pins.interruptAcknowledge #= true
      bench.pause(1)
      pins.interruptAcknowledge #= false
    }

    def finishBatch(bank: Int): Unit =
      bench.host.results(bank, bench.host.start(bank, Seq(bench.job(Kind.Invert))))
  }

  test("the interrupt is off until enabled, and a reset turns it off again") {
    simulate(Narrow) { bench =>
      val line = new Line(bench)
      line.finishBatch(0)
      assert(line.rises == 0)
      bench.host.write(Interrupt, 1)
      assert(line.settlesHigh && bench.host.read(Interrupt) == 1)
      line.acknowledgeAsIp()
      bench.host.write(Reset, 0)
      assert(!line.settlesHigh && bench.host.read(Interrupt) == 0)
    }
  }

  test("the request is held until both the IP and the host have answered, in either order") {
    simulate(Narrow) { bench =>
      val line = new Line(bench)
      bench.host.write(Interrupt, 1)
      val answers = Seq(() => line.acknowledgeAsIp(), () => bench.host.acknowledge(0))
      for (order <- answers.permutations) {
        line.finishBatch(0)
        order.head()
        assert(line.settlesHigh)
        order.last()
        assert(!line.settlesHigh)
      }
      assert(line.rises == 2)
    }
  }

  test("the request drops and rises again for a second done bank") {
    simulate(Narrow) { bench =>
      val line = new Line(bench)
      bench.host.write(Interrupt, 1)
      Seq(0, 1).foreach(line.finishBatch)
      line.acknowledgeAsIp()
      assert(line.rises == 1)
      bench.host.acknowledge(0)
      assert(line.settlesHigh && line.rises == 2)
    }
  }
}
